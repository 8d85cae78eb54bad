package sudoku.computationlogic.techniques;

import sudoku.problemdomain.Conclusions;
import sudoku.problemdomain.DigitSet;

/** Finds each {@link Chain} whose two ends both exclude some candidate. The kinds differ only in the links that they use. */
final class Chains implements Finder {
    private static final int SHORTEST = 4;

    private final Spread.Links links;
    private final boolean withGroups;

    Chains(Spread.Links links, boolean withGroups) {
        this.links = links;
        this.withGroups = withGroups;
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        int digits = links == Spread.Links.ONE_DIGIT ? sheet.promisingDigits() : -1;
        if (digits == 0) {
            return false;
        }
        ChainGraph graph = sheet.views().graph(withGroups);
        Spread spread = new Spread(graph, links, false);
        for (int start = 0; start < graph.size(); start++) {
            // A loop is rated by two nodes fewer than it has.
            int reached = spread.leadsOn(start)
                            && (digits & DigitSet.bit(graph.claim(start).digit())) != 0
                    ? spread.from(2 * start, Lengths.longest(sink.room()) + 2)
                    : 0;
            for (int index = nextEnd(graph, spread, 1, reached);
                    index < reached;
                    index = nextEnd(graph, spread, index + 1, reached)) {
                if (offer(graph, spread, start, spread.state(index), sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The first state from an index on that ends a useful chain. Every chain can be read from either end, so one way is enough. */
    private static int nextEnd(ChainGraph graph, Spread spread, int from, int reached) {
        int start = spread.state(0) >> 1;
        for (int index = from; index < reached; index++) {
            int state = spread.state(index);
            if ((state & 1) == 1
                    && state >> 1 >= start
                    && spread.depth(state) >= SHORTEST
                    && excludeAny(graph, spread.weak, start, state >> 1)) {
                return index;
            }
        }
        return reached;
    }

    private static boolean offer(ChainGraph graph, Spread spread, int start, int state, Sink sink) {
        int end = state >> 1;
        boolean loop = graph.has(spread.weak, start, end);
        int extra = Lengths.extra(spread.depth(state) - (loop ? 2 : 0));
        if (extra > sink.room()) {
            return false;
        }
        int[] nodes = spread.chainTo(state);
        long[] excluded = new long[graph.words];
        exclude(graph, spread.weak, start, end, excluded);
        for (int index = 1; loop && index + 1 < nodes.length; index += 2) {
            exclude(graph, spread.weak, nodes[index], nodes[index + 1], excluded);
        }
        Conclusions conclusions = start == end && start < graph.candidates
                ? Conclusions.place(graph.candidate(start))
                : Conclusions.remove(graph.candidatesAmong(excluded));
        return sink.take(conclusions, new Chain(graph.claims(nodes), loop, conclusions), extra);
    }

    private static boolean excludeAny(ChainGraph graph, long[] weak, int one, int other) {
        for (int word = 0; word < graph.words; word++) {
            long both = weak[one * graph.words + word] & weak[other * graph.words + word];
            if (both != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(both) < graph.candidates;
            }
        }
        return false;
    }

    private static void exclude(ChainGraph graph, long[] weak, int one, int other, long[] excluded) {
        for (int word = 0; word < graph.words; word++) {
            excluded[word] |= weak[one * graph.words + word] & weak[other * graph.words + word];
        }
    }
}
