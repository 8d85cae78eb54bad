package sudoku.problemdomain;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A digit for each cell of a square grid, 0 where there is none: givens, a position's digits or a solution. */
public final class Grid {
    private final int size;
    private final int[] digits;

    private Grid(int[] digits) {
        this.digits = digits;
        size = (int) Math.sqrt(digits.length);
        if (size * size != digits.length) {
            throw new IllegalArgumentException(digits.length + " cells make no square");
        }
        for (int digit : digits) {
            if (digit < 0 || digit > size) {
                throw new IllegalArgumentException("A grid of size " + size + " has no digit " + digit);
            }
        }
    }

    public static Grid of(int[] digits) {
        return new Grid(digits.clone());
    }

    public static Grid of(int size, IntUnaryOperator digitAt) {
        int[] digits = new int[size * size];
        Arrays.setAll(digits, digitAt);
        return new Grid(digits);
    }

    public static Grid empty(int size) {
        return new Grid(new int[size * size]);
    }

    public int size() {
        return size;
    }

    public int get(int cell) {
        return digits[cell];
    }

    public Grid with(int cell, int digit) {
        int[] changed = digits.clone();
        changed[cell] = digit;
        return new Grid(changed);
    }

    public Grid without(CellSet cells) {
        int[] changed = digits.clone();
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            changed[cell] = 0;
        }
        return new Grid(changed);
    }

    public CellSet filled() {
        return CellSet.where(digits.length, cell -> digits[cell] != 0);
    }

    public CellSet cellsWith(int digit) {
        return CellSet.where(digits.length, cell -> digits[cell] == digit);
    }

    public CellSet differences(Grid other) {
        return CellSet.where(digits.length, cell -> digits[cell] != other.digits[cell]);
    }

    public boolean isFull() {
        return cellsWith(0).isEmpty();
    }

    public int[] toArray() {
        return digits.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that && Arrays.equals(digits, that.digits);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(digits);
    }

    @Override
    public String toString() {
        return Arrays.toString(digits);
    }
}
