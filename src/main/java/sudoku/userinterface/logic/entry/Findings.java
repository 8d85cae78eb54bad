package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.coaching.Ambiguity;
import sudoku.computationlogic.coaching.Diagnosis;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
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

    /** The search ran out of budget, perhaps after it had found several solutions. */
    record Unknown(boolean several) implements Findings {}

    /** The rules themselves are unfinished or impossible. If the sums do not add up, the suspects can make up for it. */
    record Malformed(Frame why, List<Clue> suspects) implements Findings {}

    /** No solution. It is not yet searched while typos are being looked for. */
    record Impossible(Diagnosis diagnosis, List<Clue> suspects, boolean searched) implements Findings {}

    /** One solution. It is not yet rated while the rating is being worked out. Needless givens are looked for last, if at all. */
    record Unique(RatedPuzzle puzzle, boolean rated, Optional<CellSet> needless) implements Findings {
        @Override
        public List<Grid> solutions() {
            return puzzle.solution().stream().toList();
        }
    }

    record Several(List<Grid> solutions, Ambiguity open) implements Findings {}
}
