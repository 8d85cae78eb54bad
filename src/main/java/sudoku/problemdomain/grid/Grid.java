package sudoku.problemdomain.grid;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A digit for each cell of a square grid, 0 where there is none: givens, a position's digits or a solution. */
public final class Grid {
    private final int size;
    private final byte[] digits;

    private Grid(int size, byte[] digits) {
        this.size = size;
        this.digits = digits;
    }

    public static Grid of(int[] digits) {
        int size = (int) Math.sqrt(digits.length);
        if (size * size != digits.length) {
            throw new IllegalArgumentException(digits.length + " cells make no square");
        }
        byte[] narrow = new byte[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            narrow[cell] = checked(size, digits[cell]);
        }
        return new Grid(size, narrow);
    }

    public static Grid of(int size, IntUnaryOperator digitAt) {
        int[] digits = new int[size * size];
        Arrays.setAll(digits, digitAt);
        return of(digits);
    }

    public static Grid empty(int size) {
        return new Grid(size, new byte[size * size]);
    }

    private static byte checked(int size, int digit) {
        if (digit < 0 || digit > size) {
            throw new IllegalArgumentException("A grid of size " + size + " has no digit " + digit);
        }
        return (byte) digit;
    }

    public int size() {
        return size;
    }

    public int get(int cell) {
        return digits[cell];
    }

    public Grid with(int cell, int digit) {
        byte[] changed = digits.clone();
        changed[cell] = checked(size, digit);
        return new Grid(size, changed);
    }

    public Grid without(CellSet cells) {
        byte[] changed = digits.clone();
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            changed[cell] = 0;
        }
        return new Grid(size, changed);
    }

    public Grid only(CellSet cells) {
        return without(filled().minus(cells));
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

    /** How many more of each digit, from 1 up, the grid needs; negative where it has too many. */
    public List<Integer> remaining() {
        return IntStream.rangeClosed(1, size)
                .mapToObj(digit -> size - cellsWith(digit).size())
                .toList();
    }

    public boolean isFull() {
        return cellsWith(0).isEmpty();
    }

    public int[] toArray() {
        int[] wide = new int[digits.length];
        Arrays.setAll(wide, this::get);
        return wide;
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
