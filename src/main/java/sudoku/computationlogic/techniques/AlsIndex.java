package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.House;
import sudoku.problemdomain.Indices;

/** Every almost locked set of a position, smallest first, and the restricted digits between them. */
final class AlsIndex {
    /** Beyond 9x9, sets of any size would be too many to look at, and no player would find them. */
    private static final int LARGEST_ON_BIG_GRIDS = 4;

    private static final int USUAL_SIZE = 9;

    final List<Als> sets = new ArrayList<>();
    private final Worksheet sheet;
    private final int largest;

    private int @Nullable [][] links;

    AlsIndex(Worksheet sheet) {
        this.sheet = sheet;
        largest = sheet.size() <= USUAL_SIZE ? sheet.size() : LARGEST_ON_BIG_GRIDS;
        for (House house : sheet.geometry().houses()) {
            collect(house, sheet.openSlots(house), 0, 0);
        }
        sets.sort(Comparator.comparingInt(set -> set.size));
    }

    /** For each set, the others with which it has restricted digits: the other's index, shifted left by 16, and the digits. */
    int[][] links() {
        if (links == null) {
            int[][] found = new int[sets.size()][4];
            int[] counts = new int[sets.size()];
            for (int one = 0; one < sets.size(); one++) {
                for (int other = 0; other < one; other++) {
                    int restricted = sets.get(one).restricted(sets.get(other));
                    if (restricted != 0) {
                        add(found, counts, one, other << 16 | restricted);
                        add(found, counts, other, one << 16 | restricted);
                    }
                }
            }
            Arrays.setAll(found, index -> Arrays.copyOf(found[index], counts[index]));
            links = found;
        }
        return links;
    }

    private static void add(int[][] lists, int[] counts, int index, int value) {
        if (counts[index] == lists[index].length) {
            lists[index] = Arrays.copyOf(lists[index], 2 * counts[index]);
        }
        lists[index][counts[index]++] = value;
    }

    /** Whether no earlier house has all these cells of a house, and so has listed them. */
    private boolean isFirstHome(House house, int slots) {
        Indices homes = sheet.geometry().housesOf(house.cell(Integer.numberOfTrailingZeros(slots)));
        for (int i = 0; i < homes.size(); i++) {
            House other = sheet.geometry().house(homes.get(i));
            int rest = other.id() < house.id() ? slots : -1;
            while (rest > 0 && other.cells().contains(house.cell(Integer.numberOfTrailingZeros(rest)))) {
                rest &= rest - 1;
            }
            if (rest == 0) {
                return false;
            }
        }
        return true;
    }

    private void collect(House house, int eligible, int chosen, int digits) {
        int size = Integer.bitCount(chosen);
        if (Integer.bitCount(digits) == size + 1 && isFirstHome(house, chosen)) {
            sets.add(new Als(sheet, house.cellsAt(chosen), digits));
        }
        for (int rest = size < largest ? eligible : 0; rest != 0; rest &= rest - 1) {
            int wider = digits | sheet.candidates(house.cell(Integer.numberOfTrailingZeros(rest)));
            if (Integer.bitCount(wider) <= Math.min(largest, size + Integer.bitCount(rest)) + 1) {
                collect(house, rest & (rest - 1), chosen | Integer.lowestOneBit(rest), wider);
            }
        }
    }
}
