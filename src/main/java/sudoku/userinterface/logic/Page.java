package sudoku.userinterface.logic;

import java.util.List;
import sudoku.problemdomain.Mark;
import sudoku.userinterface.Card;

/** A card, and what the board shows while it is read. */
record Page(Card card, List<Mark> marks) {
    static Page of(Card card) {
        return new Page(card, List.of());
    }
}
