package sudoku.userinterface.logic.entry;

import java.util.Optional;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.logic.pages.Selection;

/**
 * Where in a draft the next key acts.
 *
 * @param cursor the next cell to be typed; one past the last when all have been
 */
record Caret(Draft draft, Selection selection, int cursor) {

    boolean isAtEnd() {
        return cursor == draft.geometry().cellCount();
    }

    /** Why a key cannot stand for a cell's digit or region. One key too many must not go unnoticed. */
    Optional<Frame> objection(int digit) {
        int size = draft.geometry().size();
        if (isAtEnd()) {
            return Optional.of(Frame.of("refused.end"));
        }
        return digit > size
                ? Optional.of(Frame.of("refused.digit", Term.digit(digit), Term.count(size)))
                : Optional.empty();
    }
}
