package sudoku.computationlogic.techniques;

import sudoku.problemdomain.Conclusions;
import sudoku.problemdomain.Step;

/** Looks for one kind of step. */
interface Finder {
    /** Takes the steps that a finder comes upon. */
    interface Sink {
        /** Returns true when no more are wanted. */
        boolean take(Conclusions conclusions, Step.Evidence evidence);
    }

    /** Offers each step that makes progress, always in the same order. Returns true if the sink ended the search. */
    boolean search(Worksheet sheet, Sink sink);
}
