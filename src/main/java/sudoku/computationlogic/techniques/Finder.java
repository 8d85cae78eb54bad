package sudoku.computationlogic.techniques;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.reasoning.Step;

/** Looks for one kind of step. */
interface Finder {
    /** Takes the steps that a finder comes upon. */
    interface Sink {
        /** {@code extra} is how many tenths harder this step is than the easiest of its kind. Returns true when no more are wanted. */
        boolean take(Conclusions conclusions, Step.Evidence evidence, int extra);

        /** The largest extra that is still of interest. */
        int room();

        boolean wantsAll();

        default boolean take(Conclusions conclusions, Step.Evidence evidence) {
            return take(conclusions, evidence, 0);
        }

        /** Takes a step that removes candidates, unless there are none. */
        default boolean remove(List<Candidate> removals, Step.Evidence evidence, int extra) {
            return !removals.isEmpty() && take(Conclusions.remove(removals), evidence, extra);
        }
    }

    /** Offers each step that makes progress, always in the same order. Returns true if the sink or the budget ended the search. */
    boolean search(Worksheet sheet, Sink sink);
}
