package sudoku.computationlogic.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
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
 * Works out what follows from narrowing a cell: naked and hidden singles, constraints and, on request, matching and what the rules imply together.
 *
 * <p>The state is one digit mask a cell, with a single bit for a settled one. It belongs to the caller, which copies it
 * to backtrack. Every method that narrows returns false on a contradiction, and blames the cells involved so that the
 * search turns to them sooner.
 */
final class Propagator {
    private final Geometry geometry;
    private final int size;
    private final CellSet everywhere;
    private final List<Constraint> constraints = new ArrayList<>();

    /** For each cell, the indices of the constraints on it. */
    private final @Nullable BitSet[] watchers;

    private final int[] weights;
    private final int[] settled;
    private final int[] scratch;
    private int settledCount;
    private final BitSet changedHouses = new BitSet();
    private final BitSet unmatchedHouses = new BitSet();
    private final BitSet changedConstraints = new BitSet();
    private long work;
    private @Nullable Matching matching;

    Propagator(Geometry geometry) {
        this.geometry = geometry;
        size = geometry.size();
        everywhere = geometry.allCells();
        watchers = new BitSet[geometry.cellCount()];
        geometry.constraints().forEach(this::watch);
        weights = new int[geometry.cellCount()];
        Arrays.fill(weights, size);
        settled = new int[geometry.cellCount()];
        scratch = new int[geometry.cellCount()];
    }

    /** From now on, also draws the conclusions that cost more than an easy puzzle's whole search. */
    void beThorough() {
        if (matching == null) {
            matching = new Matching(size);
            ImpliedConstraints.of(geometry).forEach(this::watch);
        }
    }

    /** What has been done since the last {@link #takeWork}, in the units of a budget. */
    long work() {
        return work;
    }

    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    int weight(int cell) {
        return weights[cell];
    }

    boolean load(Position position, int[] options) {
        Arrays.fill(options, geometry.allDigits().bits());
        begin();
        changedConstraints.set(0, constraints.size());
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

    /** Goes over everything again, and lets old failures count for less. */
    boolean resume(int[] options) {
        begin();
        changedConstraints.set(0, constraints.size());
        changedHouses.set(0, geometry.houseCount());
        Arrays.setAll(weights, cell -> size + (weights[cell] - size) / 2);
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
        changedConstraints.clear();
        work += 4L * weights.length;
    }

    private void watch(Constraint constraint) {
        for (int cell : constraint.cells().asCells()) {
            watchers[cell] = Objects.requireNonNullElseGet(watchers[cell], BitSet::new);
            watchers[cell].set(constraints.size());
        }
        constraints.add(constraint);
    }

    /** Runs the rules, cheapest first, until none has anything to add. */
    private boolean settle(int[] options) {
        boolean sound = true;

        while (sound) {
            if (settledCount > 0) {
                sound = clearPeers(options, settled[--settledCount]);
            } else if (!changedHouses.isEmpty()) {
                int id = changedHouses.nextSetBit(0);
                changedHouses.clear(id);
                unmatchedHouses.set(id);
                work += 3L * size;
                sound = placeHiddenSingles(options, geometry.house(id))
                        || blame(geometry.house(id).cells());
            } else if (!changedConstraints.isEmpty()) {
                int index = changedConstraints.nextSetBit(0);
                changedConstraints.clear(index);
                sound = apply(options, constraints.get(index));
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
        if (watchers[cell] != null) {
            changedConstraints.or(watchers[cell]);
        }
        return true;
    }

    private boolean clearPeers(int[] options, int cell) {
        int digit = options[cell];
        Indices peers = geometry.peerList(cell);
        work += 2L * peers.size();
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

    private boolean apply(int[] options, Constraint constraint) {
        work += constraint.cost();
        constraint.support(options, scratch);
        Indices cells = constraint.cells();
        for (int slot = 0; slot < cells.size(); slot++) {
            if (!narrow(options, cells.get(slot), scratch[slot])) {
                return blame(cells.asCells());
            }
        }
        for (int needed = matching == null ? 0 : constraint.needed(options); needed != 0; needed &= needed - 1) {
            if (!point(options, cells, Integer.lowestOneBit(needed))) {
                return blame(cells.asCells());
            }
        }
        return true;
    }

    /** Takes a digit that some cells must hold from every cell that sees all its places among them. */
    private boolean point(int[] options, Indices cells, int digit) {
        CellSet seeing = everywhere;
        for (int slot = 0; slot < cells.size(); slot++) {
            int own = options[cells.get(slot)];
            if (own == digit) {
                return true;
            }
            seeing = (own & digit) == 0 ? seeing : seeing.and(geometry.peers(cells.get(slot)));
        }
        work += 4L * cells.size();
        for (int cell = seeing.first(); cell >= 0; cell = seeing.after(cell)) {
            if (!narrow(options, cell, ~digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean match(int[] options, House house, Matching matcher) {
        for (int slot = 0; slot < size; slot++) {
            scratch[slot] = options[house.cell(slot)];
        }
        work += 2L * size * size;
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
