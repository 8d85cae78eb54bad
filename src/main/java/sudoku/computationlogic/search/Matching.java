package sudoku.computationlogic.search;

/**
 * Keeps, of a house's digits, only those that are part of some way to give each cell a different one. That finds every
 * naked and hidden subset at once, and sees without search that five digits cannot fit in four cells.
 *
 * <p>Take any one matching of cells to digits. A cell can swap its digit for another exactly when the swap closes a
 * loop of cells that each take the next one's digit.
 */
final class Matching {
    private final int size;
    private final int[] owner;
    private final int[] reach;
    private int free;
    private int visited;

    Matching(int size) {
        this.size = size;
        owner = new int[size];
        reach = new int[size];
    }

    /** Narrows the masks of a house's cells in place. False if there is no matching at all. */
    boolean prune(int[] options) {
        free = (1 << size) - 1;
        for (int slot = 0; slot < size; slot++) {
            visited = 0;
            if (!assign(options, slot)) {
                return false;
            }
        }
        for (int digit = 0; digit < size; digit++) {
            reach[digit] = options[owner[digit]];
        }
        for (int via = 0; via < size; via++) {
            int onward = reach[via];
            for (int digit = 0; (onward & (onward - 1)) != 0 && digit < size; digit++) {
                reach[digit] |= onward & -((reach[digit] >> via) & 1);
            }
        }
        for (int digit = 0; digit < size; digit++) {
            for (int rest = options[owner[digit]]; rest != 0; rest &= rest - 1) {
                int other = Integer.numberOfTrailingZeros(rest);
                if ((reach[other] & (1 << digit)) == 0) {
                    options[owner[digit]] &= ~(1 << other);
                }
            }
        }
        return true;
    }

    /** Gives a cell a digit, moving earlier cells to others of theirs if it has to. */
    private boolean assign(int[] options, int slot) {
        int open = options[slot] & free;
        if (open != 0) {
            owner[Integer.numberOfTrailingZeros(open)] = slot;
            free &= ~Integer.lowestOneBit(open);
            return true;
        }
        for (int rest = options[slot] & ~visited; rest != 0; rest = options[slot] & ~visited) {
            int digit = Integer.numberOfTrailingZeros(rest);
            visited |= 1 << digit;
            if (assign(options, owner[digit])) {
                owner[digit] = slot;
                return true;
            }
        }
        return false;
    }
}
