package sudoku.problemdomain.game;

import sudoku.problemdomain.grid.DigitSet;

/**
 * Which notes stand out. It is kept with its game, but is no move.
 *
 * @param pairs whether only cells with two notes do
 * @param links whether the strong links of the digits are drawn
 */
public record Filter(DigitSet digits, boolean pairs, boolean links) {
    public static final Filter NONE = new Filter(DigitSet.NONE, false, false);

    public static Filter of(DigitSet digits) {
        return NONE.with(digits);
    }

    public Filter with(DigitSet value) {
        return new Filter(value, pairs, links);
    }

    public boolean isOn() {
        return pairs || !digits.isEmpty();
    }

    /** The marks of an empty cell that stand out. */
    public DigitSet passing(CellContent content) {
        if (pairs && content.notes().size() != 2) {
            return DigitSet.NONE;
        }
        return pairs && digits.isEmpty() ? content.notes() : content.pencilled().and(digits);
    }
}
