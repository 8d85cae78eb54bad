package sudoku.problemdomain.reasoning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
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

    /** Marks candidates as supposed false. */
    public Frame denying(List<Candidate> candidates, Role role) {
        return plus(candidates.stream().map(candidate -> new Mark.OnCandidate(candidate, role, true)));
    }

    /** Marks a claim as supposed false. */
    public Frame denying(Claim claim, Role role) {
        return denying(claim.candidates(), role)
                .plus(Stream.of(new Mark.Group(claim, role))
                        .filter(group -> claim.cells().size() > 1));
    }

    /** Marks a claim as supposed true. */
    public Frame supposing(Claim claim, Role role) {
        return claim.cells().size() > 1
                ? plus(Stream.of(new Mark.Group(claim, role)))
                : marking(claim.candidates(), role);
    }

    /** Says that the words rest on all that some cells can hold. */
    public Frame reading(Position position, CellSet cells) {
        return reading(position, cells, position.geometry().allDigits());
    }

    /** Says that the words rest on where a digit can go in a house. */
    public Frame reading(Position position, House house, int digit) {
        return reading(position, house.cells(), DigitSet.of(digit));
    }

    public Frame reading(Position position, CellSet cells, DigitSet digits) {
        return plus(cells.stream()
                .filter(cell -> position.digits().get(cell) == 0)
                .mapToObj(cell ->
                        new Mark.Premise(cell, digits, position.candidates(cell).and(digits))));
    }

    public Frame linking(Claim from, Claim to, Mark.Link.Kind kind) {
        return plus(Stream.of(new Mark.Link(from, to, kind)));
    }

    /** The same words, with every candidate and link in one role. */
    public Frame tinted(Role role) {
        return new Frame(
                message,
                marks.stream()
                        .map(mark -> {
                            if (mark instanceof Mark.OnCandidate on && on.role() != Role.REMOVE) {
                                return new Mark.OnCandidate(on.candidate(), role, on.denied());
                            } else if (mark instanceof Mark.Group group) {
                                return new Mark.Group(group.claim(), role);
                            }
                            return mark instanceof Mark.Link link
                                    ? new Mark.Link(link.from(), link.to(), link.kind(), role)
                                    : mark;
                        })
                        .toList());
    }

    public Frame plus(Stream<? extends Mark> more) {
        return new Frame(message, Stream.concat(marks.stream(), more).toList());
    }
}
