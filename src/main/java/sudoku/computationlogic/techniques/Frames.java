package sudoku.computationlogic.techniques;

import java.util.Comparator;
import java.util.List;
import sudoku.problemdomain.Candidate;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Frame;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.House;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Role;
import sudoku.problemdomain.Term;

/** The pieces of explanation that several techniques share. */
final class Frames {
    /** The placed digits that keep a digit out of some cells, and the sentence that says so. */
    record Blockers(CellSet cells, Message message) {}

    private Frames() {}

    static CellSet openCells(Position position, House house) {
        return house.cells().minus(position.digits().filled());
    }

    static Frame placement(Position position, Candidate placed) {
        CellSet cell = CellSet.of(placed.cell());
        return Frame.of("step.place", Term.digit(placed.digit()), Term.cells(position.geometry(), cell, Role.PLACE))
                .markingCells(cell, Role.PLACE)
                .marking(List.of(placed), Role.PLACE);
    }

    /** The end of a direct step: with the pattern's removals made, a house has one place left for a digit. */
    static Frame lastPlace(Position position, House house, Candidate placed) {
        CellSet cell = CellSet.of(placed.cell());
        Term where = Term.house(position.geometry(), house, Role.BASE);
        return Frame.of(
                        "step.last-place",
                        Term.digit(placed.digit()),
                        where,
                        Term.cells(position.geometry(), cell, Role.PLACE))
                .markingCells(cell, Role.PLACE)
                .marking(List.of(placed), Role.PLACE);
    }

    /** Picks few copies of a digit that between them see the cells, taking the one that sees most first. */
    static Blockers blockers(Position position, CellSet cells, int digit) {
        Geometry geometry = position.geometry();
        CellSet copies = position.digits().cellsWith(digit);
        CellSet chosen = CellSet.NONE;
        CellSet left = cells.filter(cell -> geometry.peers(cell).intersects(copies));
        boolean allSeen = left.equals(cells);
        while (!left.isEmpty()) {
            CellSet unseen = left;
            int best = copies.stream()
                    .boxed()
                    .max(Comparator.comparingInt(
                            copy -> geometry.peers(copy).and(unseen).size()))
                    .orElseThrow();
            chosen = chosen.with(best);
            left = left.minus(geometry.peers(best));
        }
        String key = cells.isEmpty()
                ? "blocked.filled"
                : allSeen ? "blocked.digits" : chosen.isEmpty() ? "blocked.earlier" : "blocked.both";
        Term named = new Term.Digits(DigitSet.of(digit), Role.COVER);
        return new Blockers(chosen, Message.of(key, named, Term.count(chosen.size()), Term.count(cells.size())));
    }
}
