package sudoku.computationlogic.techniques;

import java.util.Arrays;
import java.util.BitSet;
import sudoku.problemdomain.Conclusions;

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
        ChainGraph graph = sheet.views().graph(withGroups);
        Spread spread = new Spread(graph, links, false);
        for (int start = 0; start < graph.size(); start++) {
            // A loop is rated by two nodes fewer than it has.
            int reached = spread.leadsOn(start) ? spread.from(2 * start, Lengths.longest(sink.room()) + 2) : 0;
            for (int index = 1; index < reached; index++) {
                int state = spread.state(index);
                int end = state >> 1;
                // Every chain can be read from either end, so one way is enough.
                if ((state & 1) == 1
                        && end >= start
                        && spread.depth(state) >= SHORTEST
                        && excludeAny(graph, spread.weak, start, end)
                        && offer(graph, spread, start, state, sink)) {
                    return true;
                }
            }
        }
        return false;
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
                : Conclusions.remove(BitSet.valueOf(excluded).stream()
                        .filter(node -> node < graph.candidates)
                        .mapToObj(graph::candidate)
                        .toList());
        return sink.take(
                conclusions,
                new Chain(Arrays.stream(nodes).mapToObj(graph::claim).toList(), loop, conclusions),
                extra);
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
