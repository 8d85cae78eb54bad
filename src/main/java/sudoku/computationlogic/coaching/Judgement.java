package sudoku.computationlogic.coaching;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Sight;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * What an answer comes to, and why.
 *
 * @param faults the marks that keep it from being right; none if it only lacks some
 */
public record Judgement(Kind kind, List<Frame> frames, List<Candidate> faults) {
    public enum Kind {
        RIGHT,
        /** True, but not by the technique being drilled. */
        OTHER_MEANS,
        WRONG
    }

    static Judgement wrong(Frame why, Candidate... faults) {
        return new Judgement(Kind.WRONG, List.of(why), List.of(faults));
    }

    public static Judgement right(Explanation explanation) {
        return new Judgement(Kind.RIGHT, explanation.frames(), List.of());
    }

    Judgement blaming(List<Candidate> marks) {
        return new Judgement(kind, frames, marks);
    }

    /** The judgement on a digit that is already in one of its cell's houses, if it is. */
    static Optional<Judgement> repeated(Position position, Candidate mark) {
        Geometry geometry = position.geometry();
        CellSet copies = geometry.peers(mark.cell()).and(position.digits().cellsWith(mark.digit()));
        CellSet cell = CellSet.of(mark.cell());
        return Optional.of(copies)
                .filter(some -> !some.isEmpty())
                .map(some -> wrong(
                        Frame.of(
                                        "why.seen",
                                        Term.cells(geometry, cell, Role.REMOVE),
                                        Term.digit(mark.digit()),
                                        Term.cells(geometry, some, Role.COVER))
                                .markingCells(cell, Role.REMOVE)
                                .plus(some.stream().boxed().flatMap(source -> Sight.beams(geometry, source, cell))),
                        mark));
    }
}
