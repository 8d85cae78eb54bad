package sudoku.problemdomain.grid;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The sets of digits that make a cage's sum, and which of them its cells can still hold. */
public final class CageSums {
    private final CellSet cells;
    private final int[] cellAt;
    private final int[] combinations;

    CageSums(Cage cage, int gridSize) {
        cells = cage.cells();
        cellAt = cells.toArray();
        IntStream.Builder found = IntStream.builder();
        collect(gridSize, cellAt.length, cage.sum(), 0, found);
        combinations = found.build().toArray();
    }

    public CellSet cells() {
        return cells;
    }

    public int size() {
        return cellAt.length;
    }

    /** The combinations that fit the digits that each cell of the grid can hold. */
    public List<DigitSet> remaining(int[] options) {
        return Arrays.stream(combinations)
                .filter(combination -> fits(combination, options))
                .mapToObj(DigitSet::new)
                .toList();
    }

    public int cell(int slot) {
        return cellAt[slot];
    }

    /** Writes, for each cell of the cage, the digits that some remaining combination lets it hold. */
    public void support(int[] options, int[] supported) {
        Arrays.fill(supported, 0);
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
            for (int slot = once == combination && fits(combination, options) ? 0 : cellAt.length;
                    slot < cellAt.length;
                    slot++) {
                int digits = options[cellAt[slot]] & combination;
                int onlyHere = digits & ~twice;
                supported[slot] |= onlyHere != 0 ? onlyHere : (digits & (digits - 1)) == 0 ? digits : digits & ~settled;
            }
        }
    }

    private boolean fits(int combination, int[] options) {
        return canFill(0, combination, options);
    }

    private boolean canFill(int slot, int unused, int[] options) {
        if (slot == cellAt.length) {
            return true;
        }
        int reachable = 0;
        for (int later = slot; later < cellAt.length; later++) {
            if ((options[cellAt[later]] & unused) == 0) {
                return false;
            }
            reachable |= options[cellAt[later]];
        }
        for (int rest = (unused & ~reachable) == 0 ? options[cellAt[slot]] & unused : 0; rest != 0; rest &= rest - 1) {
            if (canFill(slot + 1, unused & ~Integer.lowestOneBit(rest), options)) {
                return true;
            }
        }
        return false;
    }

    private static void collect(int highest, int count, int sum, int chosen, IntStream.Builder found) {
        if (count == 0 && sum == 0) {
            found.add(chosen);
        }
        for (int digit = Math.min(highest, sum); count > 0 && digit >= count; digit--) {
            collect(digit - 1, count - 1, sum - digit, chosen | DigitSet.bit(digit), found);
        }
    }
}
