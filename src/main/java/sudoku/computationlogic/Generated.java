package sudoku.computationlogic;

import java.util.Optional;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;

/** What came of asking for a puzzle that may not be had. */
public sealed interface Generated {
    record Made(RatedPuzzle puzzle) implements Generated {}

    /** There is none, or none turned up within the budget. The frame names the cause, and marks it if it lies on the grid. */
    record Missed(Frame why) implements Generated {}

    default Optional<RatedPuzzle> made() {
        return this instanceof Made made ? Optional.of(made.puzzle) : Optional.empty();
    }
}
