package sudoku.userinterface.logic.entry;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;

/** The cells that a clue is being drawn through, in order. */
final class Trail {
    private final List<Integer> cells = new ArrayList<>(List.of(0));

    /** Whether it stays as it is while the arrows move the cursor. */
    private boolean pinned;

    List<Integer> cells() {
        return List.copyOf(cells);
    }

    CellSet cellSet() {
        return CellSet.of(cells.stream().mapToInt(Integer::intValue).toArray());
    }

    boolean isPinned() {
        return pinned;
    }

    void begin(int cell) {
        cells.clear();
        cells.add(cell);
        pinned = false;
    }

    /** Takes in one cell, wherever it lies. */
    void pin(int cell) {
        if (!cells.contains(cell)) {
            cells.add(cell);
        }
        pinned = true;
    }

    void unpin() {
        pinned = false;
    }

    /** Goes on to a cell through those that a quick hand skipped. Going back rubs out. */
    void extend(int cell, int size) {
        if (cells.size() > 1 && cells.get(cells.size() - 2) == cell) {
            cells.remove(cells.size() - 1);
        }
        for (int at = cells.get(cells.size() - 1); at != cell && !cells.contains(cell); ) {
            at += size * Integer.signum(cell / size - at / size) + Integer.signum(cell % size - at % size);
            if (!cells.contains(at)) {
                cells.add(at);
            }
        }
    }
}
