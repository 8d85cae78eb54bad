package sudoku.problemdomain.game;

import java.util.Objects;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Puzzle;

/**
 * What the player has put in one cell. Notes stay under a digit and come back when it is erased.
 *
 * @param digit the entry, or 0; a given is the puzzle's and never appears here
 * @param color 1 to {@link #COLORS}, or 0
 * @param ruledOut the candidates that accepted hints removed
 */
public record CellContent(int digit, DigitSet notes, DigitSet corners, int color, DigitSet ruledOut) {
    public static final int COLORS = 9;
    public static final CellContent EMPTY = new CellContent(0, DigitSet.NONE, DigitSet.NONE, 0, DigitSet.NONE);

    public CellContent {
        Objects.checkIndex(digit, Geometry.LARGEST + 1);
        Objects.checkIndex(color, COLORS + 1);
    }

    public CellContent withDigit(int value) {
        return new CellContent(value, notes, corners, color, ruledOut);
    }

    public CellContent withNotes(DigitSet value) {
        return new CellContent(digit, value, corners, color, ruledOut);
    }

    public CellContent withCorners(DigitSet value) {
        return new CellContent(digit, notes, value, color, ruledOut);
    }

    public CellContent withColor(int value) {
        return new CellContent(digit, notes, corners, value, ruledOut);
    }

    public CellContent withRuledOut(DigitSet value) {
        return new CellContent(digit, notes, corners, color, value);
    }

    /** Notes and corner marks together. */
    public DigitSet pencilled() {
        return notes.or(corners);
    }

    public CellContent withoutPencilled(DigitSet digits) {
        return new CellContent(digit, notes.minus(digits), corners.minus(digits), color, ruledOut);
    }

    boolean fits(Puzzle puzzle, int cell) {
        if (puzzle.isGiven(cell)) {
            return equals(EMPTY.withColor(color));
        }
        Geometry geometry = puzzle.geometry();
        return digit <= geometry.size()
                && pencilled().or(ruledOut).minus(geometry.allDigits()).isEmpty();
    }
}
