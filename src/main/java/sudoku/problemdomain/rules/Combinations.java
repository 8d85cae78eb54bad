package sudoku.problemdomain.rules;

import java.util.Arrays;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Indices;

/** Cells whose digits all differ, and together are one of some sets. */
final class Combinations implements Constraint {
    private final Indices cells;
    private final int[] cellAt;
    private final int[] combinations;

    Combinations(CellSet cells, int[] combinations) {
        this.combinations = combinations;
        cellAt = cells.toArray();
        this.cells = Indices.of(cellAt);
    }

    @Override
    public Indices cells() {
        return cells;
    }

    @Override
    public int cost() {
        return 4 * (combinations.length + 1) * cellAt.length;
    }

    @Override
    public boolean ignoresOrder() {
        return true;
    }

    @Override
    public int needed(int[] options) {
        int needed = -1;
        for (int combination : combinations) {
            int covered = 0;
            for (int slot = 0; slot < cellAt.length && covered >= 0; slot++) {
                int digits = options[cellAt[slot]] & combination;
                covered |= digits == 0 ? -1 : digits;
            }
            needed &= covered == combination ? combination : -1;
        }
        return Math.max(needed, 0);
    }

    /** The sets that fit the digits that each cell of the grid can hold. */
    List<DigitSet> remaining(int[] options) {
        Seating seating = new Seating(options);
        return Arrays.stream(combinations)
                .filter(seating::fits)
                .mapToObj(DigitSet::new)
                .toList();
    }

    @Override
    public void support(int[] options, int[] supported) {
        Arrays.fill(supported, 0, cellAt.length, 0);
        Seating seating = new Seating(options);
        for (int combination : combinations) {
            int settled = 0;
            int once = 0;
            int twice = 0;
            for (int cell : cellAt) {
                int digits = options[cell] & combination;
                twice |= once & digits;
                once |= digits;
                settled |= (digits & (digits - 1)) == 0 ? digits : 0;
            }
            if (once != combination || !seating.fits(combination)) {
                continue;
            }
            for (int slot = 0; slot < cellAt.length; slot++) {
                int digits = options[cellAt[slot]] & combination;
                int onlyHere = digits & ~twice;
                supported[slot] |= onlyHere != 0 ? onlyHere : (digits & (digits - 1)) == 0 ? digits : digits & ~settled;
            }
        }
    }

    /**
     * Tells whether each cell can have a digit of a combination to itself. A cell that finds all its digits taken asks their
     * holders to move, and each digit is asked for once a cell. Trying orders instead would take 16! steps for the largest cage.
     */
    private final class Seating {
        private final int[] options;

        /** Four bits for each digit: the slot that holds it. */
        private long holders;

        private int free;
        private int unasked;

        Seating(int[] options) {
            this.options = options;
        }

        boolean fits(int combination) {
            free = combination;
            for (int slot = 0; slot < cellAt.length; slot++) {
                unasked = combination;
                if (!seat(slot)) {
                    return false;
                }
            }
            return true;
        }

        private boolean seat(int slot) {
            int digits = options[cellAt[slot]];
            int taken = Integer.lowestOneBit(digits & free);
            free &= ~taken;
            while (taken == 0 && (digits & unasked) != 0) {
                int wanted = Integer.lowestOneBit(digits & unasked);
                unasked &= ~wanted;
                taken = seat((int) (holders >>> shift(wanted) & 15)) ? wanted : 0;
            }
            if (taken != 0) {
                holders = (holders & ~(15L << shift(taken))) | (long) slot << shift(taken);
            }
            return taken != 0;
        }

        private static int shift(int digit) {
            return 4 * Integer.numberOfTrailingZeros(digit);
        }
    }
}
