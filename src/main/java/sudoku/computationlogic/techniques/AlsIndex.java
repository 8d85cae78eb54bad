package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;

/** Every almost locked set of a position, smallest first, and the restricted digits between them. */
final class AlsIndex {
    /** Beyond 9x9, sets of any size would be too many to look at, and no player would find them. */
    private static final int LARGEST_ON_BIG_GRIDS = 4;

    private static final int USUAL_SIZE = 9;

    final List<Als> sets = new ArrayList<>();
    private final Worksheet sheet;
    private final int largest;

    /** By digit and cell, and by set and digit. Both are filled as they are asked about. */
    private final long[] @Nullable [][] deprived;

    private final long[] @Nullable [] links;

    AlsIndex(Worksheet sheet) {
        this.sheet = sheet;
        largest = sheet.size() <= USUAL_SIZE ? sheet.size() : LARGEST_ON_BIG_GRIDS;
        for (House house : sheet.geometry().houses()) {
            collect(house, sheet.openSlots(house), 0, 0);
        }
        sheet.spend(500L * sets.size());
        sets.sort(Comparator.comparingInt(set -> set.size));
        deprived = new long[sheet.size() + 1][][];
        links = new long[sets.size() * sheet.size()][];
    }

    /** The sets that would lack a digit if a cell had it: a bit for each, by index. */
    long[] deprivedBy(int cell, int digit) {
        long[][] byCell = deprived[digit];
        if (byCell == null) {
            byCell = new long[sheet.geometry().cellCount()][words()];
            for (int index = 0; index < sets.size(); index++) {
                CellSet seeing = sets.get(index).seeing(digit);
                for (int at = seeing.first(); at >= 0; at = seeing.after(at)) {
                    byCell[at][index >> 6] |= 1L << index;
                }
            }
            deprived[digit] = byCell;
        }
        return byCell[cell];
    }

    /** The sets with which one has a digit of its own as a restricted digit: a bit for each, by index. */
    long[] linked(int set, int digit) {
        long[] others = links[set * sheet.size() + digit - 1];
        if (others == null) {
            CellSet holding = sets.get(set).holding(digit);
            others = deprivedBy(holding.first(), digit).clone();
            for (int cell = holding.after(holding.first()); cell >= 0; cell = holding.after(cell)) {
                long[] also = deprivedBy(cell, digit);
                for (int word = 0; word < others.length; word++) {
                    others[word] &= also[word];
                }
            }
            links[set * sheet.size() + digit - 1] = others;
        }
        return others;
    }

    List<Als> sets(long[] bits) {
        List<Als> chosen = new ArrayList<>();
        for (int word = 0; word < bits.length; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                chosen.add(sets.get(word << 6 | Long.numberOfTrailingZeros(rest)));
            }
        }
        return chosen;
    }

    /** How many words hold a bit for each set. */
    int words() {
        return (sets.size() + Long.SIZE - 1) / Long.SIZE;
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
        if (size == largest) {
            return;
        }
        for (int rest = eligible; rest != 0; rest &= rest - 1) {
            int wider = digits | sheet.candidates(house.cell(Integer.numberOfTrailingZeros(rest)));
            if (Integer.bitCount(wider) <= Math.min(largest, size + Integer.bitCount(rest)) + 1) {
                collect(house, rest & (rest - 1), chosen | Integer.lowestOneBit(rest), wider);
            }
        }
    }
}
