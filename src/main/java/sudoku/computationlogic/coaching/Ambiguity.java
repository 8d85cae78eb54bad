package sudoku.computationlogic.coaching;

import sudoku.problemdomain.grid.CellSet;

/**
 * What is open in a puzzle with several solutions.
 *
 * @param differing the cells on which two solutions were seen to disagree
 * @param unsettled those, and any for which the search gave up
 * @param likelyDropped a guess at where a given was left out; none if nothing points to any
 * @param settling those of the guess where one more digit was proved to leave exactly one solution
 */
public record Ambiguity(CellSet differing, CellSet unsettled, CellSet likelyDropped, CellSet settling) {
    /** All that is known is that two solutions disagree on these cells. */
    public static Ambiguity of(CellSet differing) {
        return new Ambiguity(differing, differing, CellSet.NONE, CellSet.NONE);
    }
}
