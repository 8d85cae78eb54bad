package sudoku.userinterface.logic.pages;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.userinterface.Card;

/**
 * A card, and what the board shows while it is read.
 *
 * @param picture what takes the place of the screen's own board
 * @param candidates a position whose candidates take the place of the notes on the screen's own board
 */
public record Page(Card card, List<Mark> marks, Optional<Picture> picture, Optional<Position> candidates) {
    public static Page of(Card card) {
        return of(card, List.of());
    }

    public static Page of(Card card, List<Mark> marks) {
        return new Page(card, marks, Optional.empty(), Optional.empty());
    }

    public Page on(Picture shown) {
        return new Page(card, marks, Optional.of(shown), candidates);
    }

    public Page showingCandidates(Position position) {
        return new Page(card, marks, picture, Optional.of(position));
    }
}
