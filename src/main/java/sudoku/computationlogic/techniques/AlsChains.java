package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.Candidate;
import sudoku.problemdomain.DigitSet;

/**
 * {@link Als}es in a row, each with a restricted digit to the next. If the first lacks z it needs that digit, which the
 * second then lacks, and so on until the last needs z. So z is in the first or the last.
 *
 * <p>The search starts from the candidate to be removed: were it true, the sets that it sees would lack it. A
 * <em>state</em> is a set's index times the grid's size, plus the digit that it lacks, less 1.
 */
final class AlsChains implements Finder {
    private final int fewest;
    private final int most;

    AlsChains(int fewest, int most) {
        this.fewest = fewest;
        this.most = most;
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        AlsIndex index = sheet.views().almostLockedSets();
        Hunt hunt = new Hunt(index, sheet.size());
        for (int z = 1; z <= sheet.size() && !sheet.budget().isCancelled(); z++) {
            for (int cell : sheet.cellsWith(z)) {
                if (hunt.against(cell, z, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private final class Hunt {
        private final List<Als> sets;
        private final int[][] links;
        private final int size;
        private final boolean[] isEnd;

        /** For each place in the chain and each state, the state before it plus 1, or 0 if it was not reached. */
        private final int[][] parents;

        private final int[][] layers;
        private final int[] counts;

        Hunt(AlsIndex index, int size) {
            this.size = size;
            sets = index.sets;
            links = index.links();
            isEnd = new boolean[sets.size()];
            parents = new int[most][sets.size() * size];
            layers = new int[most][sets.size() * size];
            counts = new int[most];
        }

        boolean against(int cell, int z, Sink sink) {
            for (int place = 0; place < most; place++) {
                while (counts[place] > 0) {
                    parents[place][layers[place][--counts[place]]] = 0;
                }
            }
            for (int set = 0; set < isEnd.length; set++) {
                isEnd[set] = (sets.get(set).digits & DigitSet.bit(z)) != 0
                        && sets.get(set).seeing(z).contains(cell);
                if (isEnd[set]) {
                    layers[0][counts[0]++] = set * size + z - 1;
                }
            }
            for (int place = 1; place < most && place + 1 - fewest <= sink.room(); place++) {
                int end = advance(place, z);
                if (end >= 0) {
                    return offer(place, end, z, sink);
                }
            }
            return false;
        }

        /** Fills one place of the chain from the one before. Returns a state that ends it, or -1. */
        private int advance(int place, int z) {
            for (int index = 0; index < counts[place - 1]; index++) {
                int state = layers[place - 1][index];
                for (int link : links[state / size]) {
                    int next = link >>> 16;
                    for (int digits = link & 0xffff & ~(1 << state % size); digits != 0; digits &= digits - 1) {
                        int reached = next * size + Integer.numberOfTrailingZeros(digits);
                        if (parents[place][reached] == 0 && !passes(place - 1, state, next)) {
                            parents[place][reached] = state + 1;
                            layers[place][counts[place]++] = reached;
                            if (place + 1 >= fewest && isEnd[next] && reached % size != z - 1) {
                                return reached;
                            }
                        }
                    }
                }
            }
            return -1;
        }

        private boolean passes(int place, int state, int set) {
            return state / size == set || (place > 0 && passes(place - 1, parents[place][state] - 1, set));
        }

        private boolean offer(int last, int end, int z, Sink sink) {
            List<Als> chain = new ArrayList<>();
            List<Integer> digits = new ArrayList<>(List.of(z));
            int state = end;
            for (int place = last; place >= 0; place--) {
                chain.add(0, sets.get(state / size));
                digits.add(0, state % size + 1);
                state = parents[place][state] - 1;
            }
            List<Candidate> removals =
                    Candidate.in(chain.get(0).seeing(z).and(chain.get(last).seeing(z)), z);
            return sink.remove(removals, Als.chain(chain, digits, removals), last + 1 - fewest);
        }
    }
}
