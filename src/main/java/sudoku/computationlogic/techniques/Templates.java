package sudoku.computationlogic.techniques;

import sudoku.problemdomain.grid.Indices;

/**
 * A template is one way to put a digit once in every house. If each candidate of a digit is part of one, no argument about that
 * digit alone can remove any, and a dozen finders need not look. That is so for most digits in most positions.
 */
final class Templates {
    /** After so many tries the finders may as well look. */
    private static final int PATIENCE = 2000;

    private final Worksheet sheet;
    private final int digit;

    /** For each row, the slots that are part of a template found so far. */
    private final int[] used;

    private int tries;

    private Templates(Worksheet sheet, int digit) {
        this.sheet = sheet;
        this.digit = digit;
        used = new int[sheet.size()];
    }

    /** False also where it cannot be told quickly, and where there is more to the rules than houses, or more houses than a word has bits. */
    static boolean coverAll(Worksheet sheet, int digit) {
        return sheet.geometry().hasOnlyHouses()
                && sheet.geometry().houseCount() <= Long.SIZE
                && new Templates(sheet, digit).coverAll();
    }

    private boolean coverAll() {
        long lacking = 0;
        for (int id = 0; id < sheet.geometry().houseCount(); id++) {
            lacking |= sheet.places(sheet.geometry().house(id), digit) == 0 ? 0 : 1L << id;
        }
        for (int row = 0; row < used.length; row++) {
            for (int rest = places(row) & ~used[row]; rest != 0; rest &= rest - 1) {
                if (!complete(lacking & ~houses(row, rest))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Supplies the houses whose bits are set. The rows are the first of them. */
    private boolean complete(long lacking) {
        int row = Long.numberOfTrailingZeros(lacking);
        if (row >= used.length || ++tries > PATIENCE) {
            return lacking == 0;
        }
        for (int rest = places(row); rest != 0; rest &= rest - 1) {
            long supplied = houses(row, rest);
            if ((supplied & ~lacking) == 0 && complete(lacking & ~supplied)) {
                used[row] |= Integer.lowestOneBit(rest);
                return true;
            }
        }
        return false;
    }

    private int places(int row) {
        return sheet.places(sheet.geometry().house(row), digit);
    }

    /** The houses of the first of some slots of a row. */
    private long houses(int row, int slots) {
        Indices ids = sheet.geometry().housesOf(row * used.length + Integer.numberOfTrailingZeros(slots));
        long houses = 0;
        for (int i = 0; i < ids.size(); i++) {
            houses |= 1L << ids.get(i);
        }
        return houses;
    }
}
