package sudoku.computationlogic.search;

import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;

/**
 * Two sets of cells that hold the same digits, each as often. So a cell's digit needs a <em>twin</em> on the other side: a cell
 * that can hold it and is not its peer.
 */
final class SameDigits implements Constraint {
    private final Indices cells;
    private final int half;

    /** For each slot, a bit for each slot that can be its twin. */
    private final int[] twins;

    SameDigits(Geometry geometry, CellSet one, CellSet other) {
        half = one.size();
        cells = Indices.of(IntStream.concat(one.stream(), other.stream()).toArray());
        twins = new int[cells.size()];
        for (int slot = 0; slot < half; slot++) {
            for (int across = half; across < twins.length; across++) {
                if (!geometry.peers(cells.get(slot)).contains(cells.get(across))) {
                    twins[slot] |= 1 << across;
                    twins[across] |= 1 << slot;
                }
            }
        }
    }

    @Override
    public Indices cells() {
        return cells;
    }

    @Override
    public int cost() {
        return 4 * twins.length * half;
    }

    @Override
    public void support(int[] options, int[] supported) {
        for (int slot = 0; slot < twins.length; slot++) {
            supported[slot] = 0;
            for (int rest = twins[slot]; rest != 0; rest &= rest - 1) {
                supported[slot] |= options[cells.get(Integer.numberOfTrailingZeros(rest))];
            }
            supported[slot] &= options[cells.get(slot)];
        }
        for (int slot = 0; slot < twins.length; slot++) {
            if (Integer.bitCount(supported[slot]) == 1) {
                findTwins(slot, supported);
            }
        }
    }

    /** The cells of one side that are settled on a digit need as many twins. If there are just enough, those take it. */
    private void findTwins(int slot, int[] supported) {
        int digit = supported[slot];
        int first = slot < half ? 0 : half;
        int needed = 0;
        int able = 0;
        for (int own = first; own < first + half; own++) {
            if (supported[own] == digit) {
                needed++;
                able |= twins[own];
            }
        }
        for (int rest = able; rest != 0; rest &= rest - 1) {
            able &= (supported[Integer.numberOfTrailingZeros(rest)] & digit) == 0 ? ~Integer.lowestOneBit(rest) : -1;
        }
        if (Integer.bitCount(able) < needed) {
            supported[slot] = 0;
        } else if (Integer.bitCount(able) == needed) {
            for (int rest = able; rest != 0; rest &= rest - 1) {
                supported[Integer.numberOfTrailingZeros(rest)] = digit;
            }
        }
    }
}
