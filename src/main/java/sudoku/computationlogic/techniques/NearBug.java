package sudoku.computationlogic.techniques;

import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;

/**
 * Recognizes the positions in which Explainer needs no chain. Where a few <em>extra</em> candidates stand between the grid
 * and the state that {@link Bug} describes, one of them is true, and Explainer rates what follows from that from 5.7 up.
 * Nearly every cell then has two candidates, so a W-Wing or an XY-Chain can do the work instead. That step is its own proof:
 * the extras decide only its rating.
 */
final class NearBug {
    /** The subset that Explainer rates 6.1. */
    private static final int LARGEST_SUBSET = 5;

    private final Worksheet sheet;

    /** The cells with more than two candidates. */
    private final CellSet crowded;

    /** The extra digits of each cell. */
    private final int[] extras;

    private int allExtras;

    private NearBug(Worksheet sheet, CellSet crowded) {
        this.sheet = sheet;
        this.crowded = crowded;
        extras = new int[sheet.geometry().cellCount()];
    }

    /** A finder that is silent except where a BUG of some type would remove a candidate. */
    static Finder only(Finder finder) {
        return (sheet, sink) -> holds(sheet) && finder.search(sheet, sink);
    }

    private static boolean holds(Worksheet sheet) {
        Geometry geometry = sheet.geometry();
        CellSet crowded = CellSet.where(geometry.cellCount(), cell -> sheet.digit(cell) == 0)
                .minus(sheet.indexes().pairs());
        if (crowded.isEmpty() || !geometry.hasOnlyHouses()) {
            return false;
        }
        NearBug bug = new NearBug(sheet, crowded);
        return bug.findExtras() && bug.removesAny() && sheet.isUnique();
    }

    /** Returns whether, without them, each cell has two candidates and each digit two places in a house or none. */
    private boolean findExtras() {
        for (int cell : crowded) {
            for (int digit : new DigitSet(sheet.candidates(cell))) {
                extras[cell] |= isExtra(cell, digit) ? DigitSet.bit(digit) : 0;
            }
            allExtras |= extras[cell];
            if (Integer.bitCount(kept(cell)) != 2) {
                return false;
            }
        }
        return sheet.geometry().houses().stream().allMatch(this::isEven);
    }

    private boolean isExtra(int cell, int digit) {
        return sheet.geometry().housesWith(CellSet.of(cell)).stream()
                .allMatch(house -> Integer.bitCount(sheet.places(house, digit)) > 2);
    }

    private boolean isEven(House house) {
        for (int digit = 1; digit <= sheet.size(); digit++) {
            int bit = DigitSet.bit(digit);
            int places = house.cells().filter(cell -> (kept(cell) & bit) != 0).size();
            if (places != 0 && places != 2) {
                return false;
            }
        }
        return true;
    }

    private int kept(int cell) {
        return sheet.candidates(cell) & ~extras[cell];
    }

    private boolean removesAny() {
        return crowded.size() == 1
                || clearsOneDigit()
                || sheet.geometry().housesWith(crowded).stream()
                        .anyMatch(house -> locksADigit() || formsASubset(house, others(house), 0, allExtras));
    }

    /** Type 2: the extras are all one digit, which goes from the cells that see them all. */
    private boolean clearsOneDigit() {
        return Integer.bitCount(allExtras) == 1
                && !sheet.seeingAll(crowded, DigitSet.lowest(allExtras)).isEmpty();
    }

    /** Type 4: of two cells in a house one takes an extra, so the other takes a digit that has no third place there. */
    private boolean locksADigit() {
        return crowded.size() == 2
                && Integer.bitCount(kept(crowded.first()) & kept(crowded.after(crowded.first()))) == 1;
    }

    /** Type 3: the extras act as one cell, which makes a naked subset with the chosen slots and some of the eligible. */
    private boolean formsASubset(House house, int eligible, int chosen, int digits) {
        if (chosen != 0 && Integer.bitCount(digits) == Integer.bitCount(chosen) + 1) {
            return !sheet.candidatesIn(house, others(house) & ~chosen, digits).isEmpty();
        }
        for (int rest = eligible; rest != 0; rest &= rest - 1) {
            int wider = digits | sheet.candidates(house.cell(Integer.numberOfTrailingZeros(rest)));
            if (Integer.bitCount(wider) <= LARGEST_SUBSET
                    && formsASubset(house, rest & (rest - 1), chosen | Integer.lowestOneBit(rest), wider)) {
                return true;
            }
        }
        return false;
    }

    /** The empty slots of a house that have no extra. */
    private int others(House house) {
        return sheet.openSlots(house) & ~house.slotsOf(crowded);
    }
}
