package sudoku.computationlogic.techniques;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;

/** The indexes that several finders share. Each is built when it is first asked for, and holds until a step is applied. */
final class SharedIndexes {
    private final Worksheet sheet;
    private final CellSet[] cellsWith;
    private final CellSet pairs;
    private @Nullable ChainGraph plain;
    private @Nullable ChainGraph grouped;
    private @Nullable AlsIndex sets;
    private @Nullable ForcingChains branches;

    SharedIndexes(Worksheet sheet) {
        this.sheet = sheet;
        int cells = sheet.geometry().cellCount();
        // Four words for each digit from 1, after four for the cells with two candidates.
        long[] words = new long[4 * (sheet.size() + 1)];
        for (int cell = 0; cell < cells; cell++) {
            words[cell >> 6] |= Integer.bitCount(sheet.candidates(cell)) == 2 ? 1L << cell : 0;
            for (int rest = sheet.candidates(cell); rest != 0; rest &= rest - 1) {
                words[4 * DigitSet.lowest(rest) + (cell >> 6)] |= 1L << cell;
            }
        }
        cellsWith = new CellSet[sheet.size() + 1];
        Arrays.setAll(
                cellsWith, at -> new CellSet(words[4 * at], words[4 * at + 1], words[4 * at + 2], words[4 * at + 3]));
        pairs = cellsWith[0];
    }

    CellSet cellsWith(int digit) {
        return cellsWith[digit];
    }

    /** The cells with exactly two candidates. */
    CellSet pairs() {
        return pairs;
    }

    ChainGraph graph(boolean withGroups) {
        if (withGroups) {
            grouped = grouped == null ? new ChainGraph(sheet, true) : grouped;
            return grouped;
        }
        plain = plain == null ? new ChainGraph(sheet, false) : plain;
        return plain;
    }

    AlsIndex almostLockedSets() {
        sets = sets == null ? new AlsIndex(sheet) : sets;
        return sets;
    }

    ForcingChains branches() {
        branches = branches == null ? new ForcingChains(sheet) : branches;
        return branches;
    }
}
