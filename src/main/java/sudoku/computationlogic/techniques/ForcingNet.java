package sudoku.computationlogic.techniques;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Indices;
import sudoku.problemdomain.grid.Overlap;

/**
 * Supposes a candidate true and follows all that comes of it, keeping a trail of why. If that ends in a cell without a
 * candidate or a digit without a place, the trail yields a {@link Proof} that the candidate is false.
 *
 * <p>A candidate is numbered {@code cell * size + digit - 1}. The state is one array, so that it is saved with one copy:
 * each cell's digits, then whether each cell has been made true, then each house's places for each digit.
 */
final class ForcingNet {
    private static final int SOUND = -1;

    private final Worksheet sheet;
    private final Geometry geometry;
    private final int size;
    private final int cells;
    private final boolean withIntersections;
    private final int[] state;
    private final int[][] saved;

    /** For each depth and candidate, the last round in which it followed from a supposition that led to no contradiction. */
    private final int[][] harmless;

    private final int[] rounds;
    private final Trail trail;
    /** The constraints whose cells have changed since they were last applied. */
    private final BitSet stale = new BitSet();

    /** Those that have something to add even before any supposition. */
    private final BitSet behind = new BitSet();

    private int head;
    private int conflict = SOUND;

    ForcingNet(Worksheet sheet, int depth, boolean withIntersections) {
        this.sheet = sheet;
        this.withIntersections = withIntersections;
        geometry = sheet.geometry();
        size = sheet.size();
        cells = geometry.cellCount();
        state = new int[2 * cells + geometry.houseCount() * size];
        System.arraycopy(sheet.options(), 0, state, 0, cells);
        for (int cell = 0; cell < cells; cell++) {
            state[cells + cell] = sheet.digit(cell);
        }
        for (int index = 0; index < geometry.houseCount() * size; index++) {
            state[2 * cells + index] = sheet.places(geometry.house(index / size), index % size + 1);
        }
        saved = new int[depth + 1][state.length];
        harmless = new int[depth + 1][cells * size];
        rounds = new int[depth + 1];
        Arrays.fill(rounds, 1);
        trail = new Trail(sheet);
        for (int index = 0; index < geometry.constraints().size(); index++) {
            Constraint constraint = geometry.constraints().get(index);
            int[] supported = constraint.support(state);
            behind.set(
                    index,
                    IntStream.range(0, supported.length)
                            .anyMatch(slot ->
                                    supported[slot] != state[constraint.cells().get(slot)]));
        }
    }

    /** {@code depth} is how many suppositions may be made, one within another, within this one. */
    @Nullable
    Proof refute(int candidate, int depth) {
        if (harmless[depth][candidate] == rounds[depth]) {
            return null;
        }

        int start = trail.length();
        System.arraycopy(state, 0, saved[depth], 0, state.length);
        stale.clear();
        if (start == 0) {
            stale.or(behind);
        }
        makeTrue(candidate / size, candidate % size, Proof.Reason.SUPPOSED, 0);
        follow();
        boolean progress = depth > 0;
        while (progress && conflict == SOUND) {
            progress = refuteWithin(depth - 1);
        }
        sheet.spend(state.length / 2 + 16L * (trail.length() - start));
        Proof proof = conflict == SOUND ? null : trail.prove(start, conflict);
        for (int index = start; proof == null && index < trail.length(); index++) {
            if (trail.isTrue(index)) {
                harmless[depth][trail.candidate(index)] = rounds[depth];
            }
        }
        System.arraycopy(saved[depth], 0, state, 0, state.length);
        trail.cut(start);
        stale.clear();
        head = start;
        conflict = SOUND;
        return proof;
    }

    private boolean refuteWithin(int depth) {
        boolean progress = false;
        rounds[depth]++;
        for (int cell = 0; cell < cells && conflict == SOUND && !sheet.isSpent(); cell++) {
            for (int digit = 0; digit < size && state[cells + cell] == 0 && conflict == SOUND; digit++) {
                Proof lemma = (state[cell] & (1 << digit)) == 0 ? null : refute(cell * size + digit, depth);
                if (lemma != null) {
                    trail.noteLemma(lemma);
                    makeFalse(cell, digit, Proof.Reason.REFUTED, 0);
                    follow();
                    progress = true;
                }
            }
        }
        return progress;
    }

    private void follow() {
        do {
            for (; head < trail.length() && conflict == SOUND; head++) {
                if (trail.isTrue(head)) {
                    exclude(trail.candidate(head) / size, trail.candidate(head) % size);
                }
            }
        } while (conflict == SOUND
                && !sheet.isSpent()
                && (applyConstraints() || (withIntersections && applyIntersections())));
    }

    private void exclude(int cell, int digit) {
        for (int others = state[cell] & ~(1 << digit); others != 0; others &= others - 1) {
            makeFalse(cell, Integer.numberOfTrailingZeros(others), Proof.Reason.EXCLUDED, head);
        }
        Indices peers = geometry.peerList(cell);
        for (int i = 0; i < peers.size() && conflict == SOUND; i++) {
            if ((state[peers.get(i)] & (1 << digit)) != 0) {
                makeFalse(peers.get(i), digit, Proof.Reason.EXCLUDED, head);
            }
        }
    }

    private void makeTrue(int cell, int digit, Proof.Reason reason, int argument) {
        if (state[cells + cell] == 0) {
            state[cells + cell] = digit + 1;
            trail.add(cell * size + digit, reason, argument);
        }
    }

    /** A conflict is an emptied cell, or the number of cells plus the index of an emptied house and digit. */
    private void makeFalse(int cell, int digit, Proof.Reason reason, int argument) {
        if (conflict != SOUND) {
            return;
        }
        trail.add(cell * size + digit, reason, argument);
        state[cell] &= ~(1 << digit);
        Indices watching = geometry.constraintsOn(cell);
        for (int i = 0; i < watching.size(); i++) {
            stale.set(watching.get(i));
        }
        int left = state[cell];
        if (left == 0) {
            conflict = cell;
            return;
        } else if ((left & (left - 1)) == 0) {
            makeTrue(cell, Integer.numberOfTrailingZeros(left), Proof.Reason.ONLY_DIGIT, 0);
        }
        Indices houses = geometry.housesOf(cell);
        for (int i = 0; i < houses.size(); i++) {
            House house = geometry.house(houses.get(i));
            int index = house.id() * size + digit;
            int places = state[2 * cells + index] & ~(1 << house.slot(cell));
            state[2 * cells + index] = places;
            if (places == 0) {
                conflict = cells + index;
                return;
            } else if ((places & (places - 1)) == 0) {
                makeTrue(house.cell(Integer.numberOfTrailingZeros(places)), digit, Proof.Reason.ONLY_PLACE, house.id());
            }
        }
    }

    private boolean applyIntersections() {
        List<Overlap> overlaps = geometry.overlaps();
        sheet.spend((long) overlaps.size() * size);
        for (int index = 0; index < overlaps.size(); index++) {
            Overlap overlap = overlaps.get(index);
            for (int digit = 0; digit < size; digit++) {
                int places = state[2 * cells + overlap.base().id() * size + digit];
                int beyond = state[2 * cells + overlap.cover().id() * size + digit] & ~overlap.coverSlots();
                if (places != 0 && (places & ~overlap.baseSlots()) == 0 && beyond != 0) {
                    for (; beyond != 0; beyond &= beyond - 1) {
                        makeFalse(
                                overlap.cover().cell(Integer.numberOfTrailingZeros(beyond)),
                                digit,
                                Proof.Reason.LOCKED,
                                index);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    /** Applies the first constraint that has anything to add. */
    private boolean applyConstraints() {
        int before = trail.length();
        for (int index = stale.nextSetBit(0); index >= 0 && trail.length() == before; index = stale.nextSetBit(0)) {
            stale.clear(index);
            Constraint constraint = geometry.constraints().get(index);
            sheet.spend(constraint.cost());
            int[] supported = constraint.support(state);
            for (int slot = 0; slot < supported.length; slot++) {
                int cell = constraint.cells().get(slot);
                int unsupported = sheet.digit(cell) == 0 ? state[cell] & ~supported[slot] : 0;
                for (int gone = unsupported; gone != 0; gone &= gone - 1) {
                    makeFalse(cell, Integer.numberOfTrailingZeros(gone), Proof.Reason.CONSTRAINED, index);
                }
            }
        }
        return trail.length() > before;
    }
}
