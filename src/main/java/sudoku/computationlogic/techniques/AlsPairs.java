package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Two {@link Als}es of which only one can hold a digit x. The other then needs all its other digits, so a digit z that they
 * share is in one of them. With two such restricted digits each set lacks one, and needs everything else.
 */
final class AlsPairs {
    /** What each size of a set beside a single cell adds to the rating. These are the larger wings. */
    private static final List<Integer> WING_EXTRAS = List.of(0, 0, 0, 0, 8, 11);

    private AlsPairs() {}

    /** The pairs in which one set is a single cell. */
    static boolean wings(Worksheet sheet, Finder.Sink sink) {
        List<Als> sets = sheet.indexes().almostLockedSets().sets;
        int[] pairs = new int[sheet.indexes().pairs().size()];
        Arrays.setAll(pairs, index -> sets.get(index).digits);
        for (Als wing : sets) {
            if (wing.size >= WING_EXTRAS.size() || WING_EXTRAS.get(wing.size) > sink.room()) {
                return false;
            }
            if (sheet.spend(100L + pairs.length)) {
                return true;
            }
            for (int index = nextWithin(pairs, 0, wing);
                    index < pairs.length;
                    index = nextWithin(pairs, index + 1, wing)) {
                int restricted = sets.get(index).restricted(wing);
                if (restricted != 0 && offer(sets.get(index), wing, restricted, WING_EXTRAS.get(wing.size), sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int nextWithin(int[] pairs, int from, Als wing) {
        int index = from;
        while (index < pairs.length && (pairs[index] & ~wing.digits) != 0) {
            index++;
        }
        return index;
    }

    static boolean any(Worksheet sheet, Finder.Sink sink) {
        AlsIndex index = sheet.indexes().almostLockedSets();
        for (int one = 0; one < index.sets.size(); one++) {
            Als set = index.sets.get(one);
            if (sheet.spend(500L + one)) {
                return true;
            }
            for (int word = 0; word <= one >> 6; word++) {
                for (long rest = linkedBefore(index, one, word); rest != 0; rest &= rest - 1) {
                    Als other = index.sets.get(word << 6 | Long.numberOfTrailingZeros(rest));
                    if (offer(other, set, other.restricted(set), 0, sink)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** One word of the sets before this one that have a restricted digit with it. */
    private static long linkedBefore(AlsIndex index, int set, int word) {
        long linked = 0;
        for (int rest = index.sets.get(set).digits; rest != 0; rest &= rest - 1) {
            linked |= index.linked(set, DigitSet.lowest(rest))[word];
        }
        return word < set >> 6 ? linked : linked & ((1L << set) - 1);
    }

    private static boolean offer(Als one, Als other, int restricted, int extra, Finder.Sink sink) {
        if (Integer.bitCount(restricted) > 1) {
            return clearsAny(one, other, restricted) && offerLocked(one, other, restricted, extra, sink);
        }
        for (int rest = one.digits & other.digits & ~restricted; rest != 0; rest &= rest - 1) {
            int z = DigitSet.lowest(rest);
            if (one.seeing(z).intersects(other.seeing(z))) {
                List<Candidate> removals = Candidate.in(one.seeing(z).and(other.seeing(z)), z);
                if (sink.remove(
                        removals,
                        Als.chain(List.of(one, other), List.of(z, DigitSet.lowest(restricted), z), removals),
                        extra)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean clearsAny(Als one, Als other, int restricted) {
        for (int rest = one.digits | other.digits; rest != 0; rest &= rest - 1) {
            if (!cleared(one, other, restricted, DigitSet.lowest(rest)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Where a digit goes from, when two sets have two restricted digits. */
    private static CellSet cleared(Als one, Als other, int restricted, int digit) {
        return (restricted & DigitSet.bit(digit)) == 0
                ? one.seeing(digit).or(other.seeing(digit))
                : one.seeing(digit).and(other.seeing(digit));
    }

    private static boolean offerLocked(Als one, Als other, int restricted, int extra, Finder.Sink sink) {
        List<Candidate> removals = new ArrayList<>();
        for (int digit : new DigitSet(one.digits | other.digits)) {
            removals.addAll(Candidate.in(cleared(one, other, restricted, digit), digit));
        }
        int x = DigitSet.lowest(restricted);
        int y = DigitSet.lowest(restricted & (restricted - 1));
        return sink.remove(
                removals,
                position -> Explanation.of(
                        Frames.glance(position, "look.als", one.cells),
                        one.frame(position, "als.set", Role.BASE, x, y),
                        other.frame(position, "als.set", Role.COVER, x, y),
                        Frame.of("als.locked", Term.digit(x), Term.digit(y))
                                .marking(Frames.candidatesIn(position, one.cells, DigitSet.of(x, y)), Role.BASE)
                                .marking(Frames.candidatesIn(position, other.cells, DigitSet.of(x, y)), Role.COVER),
                        Frames.removal(position.geometry(), "so", removals)),
                extra);
    }
}
