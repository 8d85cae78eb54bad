package sudoku.computationlogic.techniques;

import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;

/** Finds each {@link Chain} whose two ends both exclude some candidate. The kinds differ only in the links that they use. */
final class Chains implements Finder {
    private static final int SHORTEST = 4;

    private final ChainSearch.Links links;
    private final boolean withGroups;

    Chains(ChainSearch.Links links, boolean withGroups) {
        this.links = links;
        this.withGroups = withGroups;
    }

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        int digits = links == ChainSearch.Links.ONE_DIGIT ? sheet.promisingDigits() : -1;
        if (digits == 0) {
            return false;
        }
        ChainGraph graph = sheet.indexes().graph(withGroups);
        ChainSearch chains = new ChainSearch(graph, links, false);
        for (int start = 0; start < graph.size(); start++) {
            // A loop is rated by two nodes fewer than it has.
            int reached = chains.leadsOn(start)
                            && (digits & DigitSet.bit(graph.claim(start).digit())) != 0
                    ? chains.from(2 * start, ChainRating.longest(sink.room()) + 2)
                    : 0;
            if (sheet.spend(reached * (8L + graph.words))) {
                return true;
            }
            for (int index = nextEnd(graph, chains, 1, reached);
                    index < reached;
                    index = nextEnd(graph, chains, index + 1, reached)) {
                if (offer(graph, chains, start, chains.state(index), sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The first state from an index on that ends a useful chain. Every chain can be read from either end, so one way is enough. */
    private static int nextEnd(ChainGraph graph, ChainSearch chains, int from, int reached) {
        int start = chains.state(0) >> 1;
        for (int index = from; index < reached; index++) {
            int state = chains.state(index);
            if ((state & 1) == 1
                    && state >> 1 >= start
                    && chains.depth(state) >= SHORTEST
                    && excludeAny(graph, chains.weak, start, state >> 1)) {
                return index;
            }
        }
        return reached;
    }

    private static boolean offer(ChainGraph graph, ChainSearch chains, int start, int state, Sink sink) {
        int end = state >> 1;
        boolean loop = graph.has(chains.weak, start, end);
        int extra = ChainRating.extra(chains.depth(state) - (loop ? 2 : 0));
        if (extra > sink.room()) {
            return false;
        }
        int[] nodes = chains.chainTo(state);
        long[] excluded = new long[graph.words];
        exclude(graph, chains.weak, start, end, excluded);
        for (int index = 1; loop && index + 1 < nodes.length; index += 2) {
            exclude(graph, chains.weak, nodes[index], nodes[index + 1], excluded);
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
