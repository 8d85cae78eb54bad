package sudoku.userinterface.logic.entry;

import java.util.List;
import sudoku.computationlogic.coaching.Ambiguity;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.RatedPuzzle;

/** What is known of a draft. */
sealed interface Findings {

    /** Those that were found. */
    default List<Grid> solutions() {
        return List.of();
    }
    /** The search is still running. */
    record Pending() implements Findings {}

    /** The search ran out of budget. */
    record Unknown() implements Findings {}

    /** The rules themselves are unfinished or impossible. */
    record Malformed(Frame why) implements Findings {}

    /** No solution. It is not yet searched while typos are being looked for. */
    record Impossible(Diagnosis diagnosis, boolean searched) implements Findings {}

    /** One solution. It is not yet rated while the rating is being worked out. */
    record Unique(RatedPuzzle puzzle, boolean rated) implements Findings {
        @Override
        public List<Grid> solutions() {
            return puzzle.solution().stream().toList();
        }
    }

    record Several(List<Grid> solutions, Ambiguity open) implements Findings {}
}
