package sudoku.computationlogic.techniques;

/**
 * Follows links outward from one assumption, breadth first, so that each consequence is reached by a shortest chain. A
 * <em>state</em> is twice a node, plus 1 if the node is true.
 */
final class ChainSearch {
    /** Which links a chain may use. */
    enum Links {
        ONE_DIGIT,
        TWO_CANDIDATE_CELLS,
        ALL
    }

    /** What a true node makes false. */
    final long[] weak;

    private final ChainGraph graph;
    private final Links links;
    private final int[] queue;
    private final int[] parent;

    /** The nodes in the chain to each state; 0 if it was not reached. */
    private final int[] depth;

    /** The nodes worth making false. */
    private final long[] useful;

    private final long[] unseen;
    private int reached;

    /** With {@code toDeadEnds}, nodes from which no strong link leads on are reached too. */
    ChainSearch(ChainGraph graph, Links links, boolean toDeadEnds) {
        this.graph = graph;
        this.links = links;
        weak = links == Links.ALL ? graph.weak : graph.peers;
        queue = new int[2 * graph.size()];
        parent = new int[queue.length];
        depth = new int[queue.length];
        useful = new long[graph.words];
        unseen = new long[graph.words];
        for (int node = 0; node < graph.size(); node++) {
            useful[node >> 6] |= toDeadEnds || leadsOn(node) ? 1L << node : 0;
        }
    }

    boolean leadsOn(int node) {
        return (links != Links.ONE_DIGIT && graph.twin[node] >= 0)
                || (links != Links.TWO_CANDIDATE_CELLS && graph.partners[node].length > 0);
    }

    /** Returns how many states were reached by chains of at most {@code longest} nodes. */
    int from(int start, int longest) {
        for (int index = 0; index < reached; index++) {
            depth[queue[index]] = 0;
        }
        System.arraycopy(useful, 0, unseen, 0, unseen.length);
        reached = 1;
        queue[0] = start;
        depth[start] = 1;
        for (int head = 0; head < reached && depth[queue[head]] < longest; head++) {
            int state = queue[head];
            if ((state & 1) == 1) {
                exclude(state);
            } else {
                force(state);
            }
        }
        return reached;
    }

    int state(int index) {
        return queue[index];
    }

    int depth(int state) {
        return depth[state];
    }

    /** The nodes from the assumption to a state that was reached. */
    int[] chainTo(int state) {
        int[] nodes = new int[depth[state]];
        int at = state;
        for (int index = nodes.length - 1; index >= 0; index--) {
            nodes[index] = at >> 1;
            at = parent[at];
        }
        return nodes;
    }

    private void exclude(int state) {
        for (int word = 0; word < unseen.length; word++) {
            long fresh = weak[(state >> 1) * unseen.length + word] & unseen[word];
            unseen[word] &= ~fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                reach(2 * ((word << 6) + Long.numberOfTrailingZeros(fresh)), state);
            }
        }
    }

    private void force(int state) {
        int node = state >> 1;
        if (links != Links.ONE_DIGIT && graph.twin[node] >= 0) {
            reach(2 * graph.twin[node] + 1, state);
        }
        if (links != Links.TWO_CANDIDATE_CELLS) {
            for (int partner : graph.partners[node]) {
                reach(2 * partner + 1, state);
            }
        }
    }

    private void reach(int state, int from) {
        if (depth[state] == 0) {
            depth[state] = depth[from] + 1;
            parent[state] = from;
            queue[reached++] = state;
        }
    }
}
