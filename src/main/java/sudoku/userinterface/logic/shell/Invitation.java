package sudoku.userinterface.logic.shell;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Notice;
import sudoku.userinterface.logic.Offer;

/** Something offered unasked, and what follows from either answer. */
record Invitation(Message text, Offer offer, Runnable answered) {

    Notice notice() {
        return new Notice(List.of(text), Optional.of(offer.label()));
    }
}
