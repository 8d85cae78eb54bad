package sudoku.userinterface;

import java.util.Map;
import java.util.Set;
import sudoku.problemdomain.grid.DigitSet;

/**
 * How one cell looks.
 *
 * @param lit the digits whose notes or corner marks stand out
 * @param dots the paint behind each digit that has one
 */
public record CellState(
        int digit,
        DigitSet notes,
        DigitSet corners,
        DigitSet colors,
        DigitSet lit,
        Map<Integer, Integer> dots,
        Set<Flag> flags) {
    public static final CellState BLANK =
            new CellState(0, DigitSet.NONE, DigitSet.NONE, DigitSet.NONE, DigitSet.NONE, Map.of(), Set.of());

    /** Each is a pseudo-class of the cell, by its id. */
    public enum Flag {
        GIVEN,
        SELECTED,
        /** Selected, but drawn with a dotted line, so as not to pass for part of an explanation. */
        SUBDUED,
        PEER,
        /** It holds the highlighted digit. */
        SAME,
        /** It has a note that the filter lets through. */
        FILTERED,
        /** Its digit is only being tried. */
        TRIAL,
        /** It breaks a rule, or is known to be wrong. */
        MISTAKE,
        /** It lies in a house that an explanation starts from. */
        IN_BASE,
        IN_COVER,
        /** The solutions disagree on it. */
        UNSETTLED,
        /** It refused a digit, and waits for the right one. */
        REFUSED,
        /** Its digit is what an explanation arrives at, and not yet on the board. */
        ANSWER
    }
}
