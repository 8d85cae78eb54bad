package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;

/**
 * {@link Als}es in a row, each with a restricted digit to the next. If the first lacks z it needs that digit, which the
 * second then lacks, and so on until the last needs z. So z is in the first or the last.
 *
 * <p>The search starts from the candidate to be removed: were it true, the sets that it sees would lack it. A
 * <em>state</em> is a set's index times 16, plus the digit that it lacks, less 1.
 */
final class AlsChains implements Finder {
    private static final int STATES = Geometry.LARGEST;

    private final int fewest;
    private final int most;

    AlsChains(int fewest, int most) {
        this.fewest = fewest;
        this.most = most;
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        AlsIndex index = sheet.indexes().almostLockedSets();
        Hunt hunt = new Hunt(index, sheet.size());
        for (int z = 1; z <= sheet.size(); z++) {
            for (int cell : sheet.cellsWith(z)) {
                if (hunt.against(cell, z, sink) || sheet.spend(hunt.takeWork())) {
                    return true;
                }
            }
        }
        return false;
    }

    private final class Hunt {
        private final AlsIndex index;
        private final List<Als> sets;

        /** For each digit less 1, a bit for each set that the place being filled has reached lacking it. */
        private final long[][] reached;

        /** For each place in the chain and each state, the state before it. */
        private final int[][] parents;

        private final int[][] layers;
        private final int[] counts;
        private long work;

        Hunt(AlsIndex index, int size) {
            this.index = index;
            sets = index.sets;
            reached = new long[size][index.words()];
            parents = new int[most][sets.size() * STATES];
            layers = new int[most][sets.size() * STATES];
            counts = new int[most];
        }

        boolean against(int cell, int z, Sink sink) {
            long[] ends = index.deprivedBy(cell, z);
            counts[0] = 0;
            for (int word = 0; word < ends.length; word++) {
                for (long rest = ends[word]; rest != 0; rest &= rest - 1) {
                    layers[0][counts[0]++] = (word << 6 | Long.numberOfTrailingZeros(rest)) * STATES + z - 1;
                }
            }
            for (int place = 1; place < most && place + 1 - fewest <= sink.room(); place++) {
                advance(place);
                for (int at = 0; place + 1 >= fewest && at < counts[place]; at++) {
                    int state = layers[place][at];
                    int set = state / STATES;
                    if ((ends[set >> 6] & 1L << set) != 0 && state % STATES != z - 1) {
                        return offer(place, state, z, sink);
                    }
                }
            }
            return false;
        }

        /** What has been done since the last call. */
        long takeWork() {
            long done = work;
            work = 0;
            return done;
        }

        /** Fills one place of the chain from the one before. */
        private void advance(int place) {
            counts[place] = 0;
            for (long[] bits : reached) {
                Arrays.fill(bits, 0);
            }
            for (int at = 0; at < counts[place - 1]; at++) {
                int state = layers[place - 1][at];
                for (int needed = sets.get(state / STATES).digits & ~(1 << state % STATES);
                        needed != 0;
                        needed &= needed - 1) {
                    pass(place, state, DigitSet.lowest(needed));
                }
            }
        }

        /** Adds the sets that lack a digit because the state before needs it. */
        private void pass(int place, int state, int digit) {
            long[] linked = index.linked(state / STATES, digit);
            long[] known = reached[digit - 1];
            work += 8 + known.length;
            for (int word = 0; word < known.length; word++) {
                for (long fresh = linked[word] & ~known[word]; fresh != 0; fresh &= fresh - 1) {
                    int next = word << 6 | Long.numberOfTrailingZeros(fresh);
                    if (!includes(place - 1, state, next)) {
                        known[word] |= 1L << next;
                        parents[place][next * STATES + digit - 1] = state;
                        layers[place][counts[place]++] = next * STATES + digit - 1;
                    }
                }
            }
        }

        private boolean includes(int place, int state, int set) {
            return state / STATES == set || (place > 0 && includes(place - 1, parents[place][state], set));
        }

        private boolean offer(int last, int end, int z, Sink sink) {
            List<Als> chain = new ArrayList<>();
            List<Integer> digits = new ArrayList<>(List.of(z));
            int state = end;
            for (int place = last; place >= 0; place--) {
                chain.add(0, sets.get(state / STATES));
                digits.add(0, state % STATES + 1);
                state = parents[place][state];
            }
            List<Candidate> removals =
                    Candidate.in(chain.get(0).seeing(z).and(chain.get(last).seeing(z)), z);
            return sink.remove(removals, Als.chain(chain, digits, removals), last + 1 - fewest);
        }
    }
}
