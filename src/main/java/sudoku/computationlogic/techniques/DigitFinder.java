package sudoku.computationlogic.techniques;

import sudoku.problemdomain.grid.DigitSet;

/** A finder whose patterns have one digit. It passes over the digits of which {@link Templates} show that there is nothing to find. */
interface DigitFinder extends Finder {
    /** Offers the steps of one digit. Returns true if the sink ended the search. */
    boolean search(Worksheet sheet, int digit, Sink sink);

    @Override
    default boolean search(Worksheet sheet, Sink sink) {
        for (int rest = sheet.promisingDigits(); rest != 0; rest &= rest - 1) {
            if (search(sheet, DigitSet.lowest(rest), sink)) {
                return true;
            }
        }
        return false;
    }
}
