package sudoku.problemdomain.grid;

/** What some cells must satisfy together, beyond being different. It holds no state, so threads can share it. */
public interface Constraint {
    /** Its cells, each once. A cell's place here is its <em>slot</em>. */
    Indices cells();

    /**
     * Writes, for each slot, the digits that it can still hold. It may keep too many while cells are open, but never when all
     * are settled, and it takes time that is polynomial in the number of its cells.
     *
     * @param options a digit mask for each cell of the grid
     */
    void support(int[] options, int[] supported);

    /** About how many looks at a cell one {@link #support} takes, which is what a search charges to its budget. */
    int cost();

    /** A mask of digits that its cells must hold somewhere. It may leave any out: it only helps a search. */
    default int needed(int[] options) {
        return 0;
    }

    /** Whether it matters only which digits its cells hold, and not which holds which. */
    default boolean ignoresOrder() {
        return false;
    }

    /** As {@link #support(int[], int[])}, for where speed is no concern. */
    default int[] support(int[] options) {
        int[] supported = new int[cells().size()];
        support(options, supported);
        return supported;
    }
}
