package sudoku.userinterface.logic.entry;

import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** What the card beside a draft says. */
sealed interface Showing {

    /** What is known of the draft, which is the card at rest. */
    record Verdict() implements Showing {}

    /** What is said about the last key, until the next. */
    record Remark(Page page) implements Showing {}

    record Working(Page page) implements Showing {}

    /** The board shows something other than the draft. */
    record Touring(Tour tour) implements Showing {}
}
