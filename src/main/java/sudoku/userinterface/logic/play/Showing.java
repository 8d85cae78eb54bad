package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.coaching.Advice;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** What is open beside a game. */
sealed interface Showing {

    record Nothing() implements Showing {}

    /** Something said, with no advice to follow. */
    record Remark(Page page) implements Showing {}

    /** Advice in pages that each tell more, open at one of them. */
    record Hint(Advice advice, List<Page> pages, int index) implements Showing {
        Page page() {
            return pages.get(index).selecting();
        }

        Hint turned(int by) {
            return new Hint(advice, pages, Math.max(0, Math.min(index + by, pages.size() - 1)));
        }
    }

    /** Digits are questions about the selected cell, and not entries. */
    record Asking(Optional<Page> answer) implements Showing {}

    /** The board shows something other than the game. Leaving the tour brings back what was open before. */
    record Touring(Tour tour, Showing before) implements Showing {}
}
