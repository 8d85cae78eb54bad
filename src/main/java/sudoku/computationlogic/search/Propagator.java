package sudoku.computationlogic.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Position;

/**
 * Works out what follows from narrowing a cell: naked and hidden singles, constraints and, on request, matching.
 *
 * <p>The state is one digit mask a cell, with a single bit for a settled one. It belongs to the caller, which copies it
 * to backtrack. Every method that narrows returns false on a contradiction, and blames the cells involved so that the
 * search turns to them sooner.
 */
final class Propagator {
    private final Geometry geometry;
    private final int size;
    private final List<Constraint> constraints;
    private final int[] weights;
    private final int[] settled;
    private final int[] scratch;
    private int settledCount;
    private final BitSet changedHouses = new BitSet();
    private final BitSet unmatchedHouses = new BitSet();
    private @Nullable Matching matching;

    Propagator(Geometry geometry) {
        this.geometry = geometry;
        size = geometry.size();
        constraints = geometry.constraints();
        weights = new int[geometry.cellCount()];
        Arrays.fill(weights, size);
        settled = new int[geometry.cellCount()];
        scratch = new int[geometry.cellCount()];
    }

    void useMatching() {
        matching = new Matching(size);
    }

    int weight(int cell) {
        return weights[cell];
    }

    boolean load(Position position, int[] options) {
        Arrays.fill(options, geometry.allDigits().bits());
        begin();
        for (int cell = 0; cell < options.length; cell++) {
            int digit = position.digits().get(cell);
            if (digit != 0 && !narrow(options, cell, DigitSet.bit(digit))) {
                return false;
            }
        }
        for (Candidate gone : position.removed()) {
            if (!narrow(options, gone.cell(), ~DigitSet.bit(gone.digit()))) {
                return false;
            }
        }
        return settle(options);
    }

    boolean restrict(int[] options, int cell, int keep) {
        begin();
        return narrow(options, cell, keep) && settle(options);
    }

    private void begin() {
        settledCount = 0;
        changedHouses.clear();
        unmatchedHouses.clear();
    }

    /** Runs the rules, cheapest first, until none has anything to add. */
    private boolean settle(int[] options) {
        boolean sound = true;
        boolean constraintsCurrent = constraints.isEmpty();
        while (sound) {
            if (settledCount > 0) {
                sound = clearPeers(options, settled[--settledCount]);
            } else if (!changedHouses.isEmpty()) {
                int id = changedHouses.nextSetBit(0);
                changedHouses.clear(id);
                unmatchedHouses.set(id);
                constraintsCurrent = constraints.isEmpty();
                sound = placeHiddenSingles(options, geometry.house(id))
                        || blame(geometry.house(id).cells());
            } else if (!constraintsCurrent) {
                constraintsCurrent = true;
                sound = applyConstraints(options);
            } else if (matching != null && !unmatchedHouses.isEmpty()) {
                House house = geometry.house(unmatchedHouses.nextSetBit(0));
                unmatchedHouses.clear(house.id());
                sound = match(options, house, matching) || blame(house.cells());
            } else {
                return true;
            }
        }
        return false;
    }

    private boolean narrow(int[] options, int cell, int keep) {
        int left = options[cell] & keep;
        if (left == options[cell]) {
            return true;
        }
        if (left == 0) {
            weights[cell] += size;
            return false;
        }
        options[cell] = left;
        if ((left & (left - 1)) == 0) {
            settled[settledCount++] = cell;
        }
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            changedHouses.set(houses.get(i));
        }
        return true;
    }

    private boolean clearPeers(int[] options, int cell) {
        int digit = options[cell];
        Indices peers = geometry.peerList(cell);
        for (int i = 0; i < peers.size(); i++) {
            int peer = peers.get(i);
            if ((options[peer] & digit) != 0 && !narrow(options, peer, ~digit)) {
                weights[cell] += size;
                return false;
            }
        }
        return true;
    }

    private boolean placeHiddenSingles(int[] options, House house) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        for (int slot = 0; slot < size; slot++) {
            int digits = options[house.cell(slot)];
            twice |= once & digits;
            once |= digits;
            placed |= (digits & (digits - 1)) == 0 ? digits : 0;
        }
        int lone = once & ~twice & ~placed;
        for (int slot = 0; lone != 0 && slot < size; slot++) {
            int here = options[house.cell(slot)] & lone;
            if (here != 0 && (Integer.bitCount(here) > 1 || !narrow(options, house.cell(slot), here))) {
                return false;
            }
        }
        return Integer.bitCount(once) == size;
    }

    private boolean applyConstraints(int[] options) {
        for (Constraint constraint : constraints) {
            constraint.support(options, scratch);
            for (int slot = 0; slot < constraint.cells().size(); slot++) {
                if (!narrow(options, constraint.cells().get(slot), scratch[slot])) {
                    return blame(constraint.cells().asCells());
                }
            }
        }
        return true;
    }

    private boolean match(int[] options, House house, Matching matcher) {
        for (int slot = 0; slot < size; slot++) {
            scratch[slot] = options[house.cell(slot)];
        }
        boolean sound = matcher.prune(scratch);
        for (int slot = 0; sound && slot < size; slot++) {
            sound = narrow(options, house.cell(slot), scratch[slot]);
        }
        return sound;
    }

    private boolean blame(CellSet cells) {
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            weights[cell] += 2;
        }
        return false;
    }
}
