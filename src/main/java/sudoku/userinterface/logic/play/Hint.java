package sudoku.userinterface.logic.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.computationlogic.coaching.Advice;
import sudoku.userinterface.Card;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/**
 * Something that the coach has said, in pages that each tell more.
 *
 * @param advice what the button that takes the hint acts on
 * @param walk the last page's reasoning, a frame at a time
 */
record Hint(Advice advice, List<Page> pages, Optional<Supplier<Tour>> walk) {
    /** A remark with nothing to act on. */
    static Hint of(Card card) {
        return new Hint(new Advice.Stuck(), List.of(Page.of(card)), Optional.empty());
    }
}
