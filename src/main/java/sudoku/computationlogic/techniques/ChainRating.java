package sudoku.computationlogic.techniques;

/** What a chain's length adds to its rating: a tenth for each of 4, 6, 8, 12, 16, 24... that its nodes exceed. */
final class ChainRating {
    private static final int MOST = 30;

    private ChainRating() {}

    static int extra(int nodes) {
        int extra = 0;
        while (nodes > longest(extra)) {
            extra++;
        }
        return extra;
    }

    /** The most nodes that a chain with this extra can have. */
    static int longest(int extra) {
        int capped = Math.min(extra, MOST);
        return extra < 0 ? 0 : (capped % 2 == 0 ? 4 : 6) << (capped / 2);
    }
}
