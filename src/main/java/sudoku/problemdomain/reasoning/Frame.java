package sudoku.problemdomain.reasoning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** A sentence or two, and what the board shows while they are read. */
public record Frame(Message message, List<Mark> marks) {
    public Frame {
        marks = List.copyOf(marks);
    }

    /** Starts a frame that marks every house its message names, so that the board shows what the words speak of. */
    public static Frame of(String key, Term... terms) {
        List<Mark> marks = new ArrayList<>();
        for (Term term : terms) {
            if (term instanceof Term.Houses named) {
                named.houses().forEach(house -> marks.add(new Mark.OnHouse(house, named.role())));
            }
        }
        return new Frame(Message.of(key, terms), marks);
    }

    public Frame markingCells(CellSet cells, Role role) {
        return plus(cells.stream().mapToObj(cell -> new Mark.OnCell(cell, role)));
    }

    public Frame marking(List<Candidate> candidates, Role role) {
        return plus(candidates.stream().map(candidate -> new Mark.OnCandidate(candidate, role)));
    }

    public Frame markingHouses(List<House> houses, Role role) {
        return plus(houses.stream().map(house -> new Mark.OnHouse(house, role)));
    }

    public Frame linking(Claim from, Claim to, boolean strong) {
        return plus(Stream.of(new Mark.Link(from, to, strong)));
    }

    public Frame plus(Stream<? extends Mark> more) {
        return new Frame(message, Stream.concat(marks.stream(), more).toList());
    }
}
