package sudoku.computationlogic.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import sudoku.problemdomain.Cage;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.DigitSet;

/** The sets of digits that make a cage's sum, and which of them its cells can still hold. */
final class CageSums {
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

    CellSet cells() {
        return cells;
    }

    int size() {
        return cellAt.length;
    }

    int cell(int slot) {
        return cellAt[slot];
    }

    /** Writes, for each cell of the cage, the digits that some remaining combination lets it hold. */
    void support(int[] options, int[] supported) {
        Arrays.fill(supported, 0);
        for (int combination : combinations) {
            int once = 0;
            int twice = 0;
            boolean fits = true;
            for (int cell : cellAt) {
                int digits = options[cell] & combination;
                fits &= digits != 0;
                twice |= once & digits;
                once |= digits;
            }
            for (int slot = 0; fits && once == combination && slot < cellAt.length; slot++) {
                int digits = options[cellAt[slot]] & combination;
                int onlyHere = digits & ~twice;
                supported[slot] |= onlyHere == 0 ? digits : onlyHere;
            }
        }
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
