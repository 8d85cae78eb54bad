package sudoku.computationlogic.techniques;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Overlap;

/** What a {@link ForcingNet} has inferred, in order, and why. It picks out the inferences that a conflict rests on. */
final class Trail {
    private final Worksheet sheet;
    private final Geometry geometry;
    private final int size;
    private final int[] candidates;
    private final Proof.Reason[] reasons;
    private final int[] arguments;
    private final @Nullable Proof[] lemmas;

    /** Where on the trail each candidate was last made false. */
    private final int[] falseAt;

    private int length;

    Trail(Worksheet sheet) {
        this.sheet = sheet;
        geometry = sheet.geometry();
        size = sheet.size();
        falseAt = new int[geometry.cellCount() * size];
        candidates = new int[falseAt.length + geometry.cellCount()];
        reasons = new Proof.Reason[candidates.length];
        arguments = new int[candidates.length];
        lemmas = new Proof[candidates.length];
    }

    int length() {
        return length;
    }

    int candidate(int index) {
        return candidates[index];
    }

    boolean isTrue(int index) {
        return reasons[index].makesTrue();
    }

    void add(int candidate, Proof.Reason reason, int argument) {
        if (!reason.makesTrue()) {
            falseAt[candidate] = length;
        }
        candidates[length] = candidate;
        reasons[length] = reason;
        arguments[length++] = argument;
    }

    /** Gives the proof for the inference that is added next. */
    void noteLemma(Proof lemma) {
        lemmas[length] = lemma;
    }

    void cut(int shorter) {
        length = shorter;
    }

    /** The proof that the supposition at {@code start} leads to a conflict, which is numbered as the net does. */
    Proof prove(int start, int conflict) {
        BitSet needed = new BitSet(length);
        int index = conflict - geometry.cellCount();
        if (index < 0) {
            needCell(conflict, -1, length, needed);
        } else {
            needPlaces(geometry.house(index / size), index % size, -1, length, needed);
        }
        needed.set(start);
        Deque<Proof.Inference> inferences = new ArrayDeque<>();
        for (int at = needed.previousSetBit(length); at >= start; at = needed.previousSetBit(at - 1)) {
            needCauses(at, needed);
            boolean excluded = reasons[at] == Proof.Reason.EXCLUDED;
            inferences.push(new Proof.Inference(
                    new Candidate(candidates[at] / size, candidates[at] % size + 1),
                    reasons[at],
                    excluded ? candidates[arguments[at]] : arguments[at],
                    reasons[at] == Proof.Reason.REFUTED ? lemmas[at] : null));
        }
        return new Proof(List.copyOf(inferences), conflict, needed.get(0, start));
    }

    private void needCauses(int at, BitSet needed) {
        int cell = candidates[at] / size;
        int digit = candidates[at] % size;
        switch (reasons[at]) {
            case SUPPOSED -> needed.set(at);
            case EXCLUDED -> needed.set(arguments[at]);
            case ONLY_DIGIT -> needCell(cell, -1, at, needed);
            case ONLY_PLACE -> needPlaces(geometry.house(arguments[at]), digit, -1, at, needed);
            case LOCKED -> {
                Overlap overlap = geometry.overlaps().get(arguments[at]);
                needPlaces(overlap.base(), digit, ~overlap.baseSlots(), at, needed);
            }
            case CONSTRAINED ->
                geometry.constraints()
                        .get(arguments[at])
                        .cells()
                        .asCells()
                        .forEach(member -> needCell(member, member == cell ? 0 : -1, at, needed));
            case REFUTED -> needed.or(Objects.requireNonNull(lemmas[at]).premises());
        }
    }

    private void needCell(int cell, int digits, int before, BitSet needed) {
        for (int rest = sheet.candidates(cell) & digits; rest != 0; rest &= rest - 1) {
            needFalse(cell * size + Integer.numberOfTrailingZeros(rest), before, needed);
        }
    }

    private void needPlaces(House house, int digit, int slots, int before, BitSet needed) {
        for (int rest = sheet.places(house, digit + 1) & slots; rest != 0; rest &= rest - 1) {
            needFalse(house.cell(Integer.numberOfTrailingZeros(rest)) * size + digit, before, needed);
        }
    }

    private void needFalse(int candidate, int before, BitSet needed) {
        int at = falseAt[candidate];
        if (at < before && candidates[at] == candidate && !isTrue(at)) {
            needed.set(at);
        }
    }
}
