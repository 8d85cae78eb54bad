package sudoku.computationlogic.techniques;

/** Finds n masks whose union has just n bits: the shape that naked and hidden subsets have in common. */
final class TightSets {
    /** Hears of a set, as a mask of the chosen indices and the union of their masks. Returns true to stop. */
    interface Visitor {
        boolean visit(int chosen, int union);
    }

    private TightSets() {}

    /** Masks with fewer than two bits are singles, and take no part. */
    static boolean search(int[] masks, int count, Visitor visitor) {
        int eligible = 0;
        for (int i = 0; i < masks.length; i++) {
            int bits = Integer.bitCount(masks[i]);
            eligible |= bits >= 2 && bits <= count ? 1 << i : 0;
        }
        return extend(masks, count, eligible, 0, 0, visitor);
    }

    private static boolean extend(int[] masks, int count, int eligible, int chosen, int union, Visitor visitor) {
        int missing = count - Integer.bitCount(chosen);
        if (missing == 0) {
            return Integer.bitCount(union) == count && visitor.visit(chosen, union);
        }
        for (int rest = eligible; Integer.bitCount(rest) >= missing; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            int wider = union | masks[index];
            if (Integer.bitCount(wider) <= count
                    && extend(masks, count, rest & (rest - 1), chosen | (1 << index), wider, visitor)) {
                return true;
            }
        }
        return false;
    }
}
