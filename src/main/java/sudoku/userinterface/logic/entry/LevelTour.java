package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The levels to which a full grid can be dug. */
final class LevelTour extends Tour {
    private final List<Level> levels;

    LevelTour(List<Level> levels) {
        this.levels = levels;
    }

    Level chosen() {
        return levels.get(index());
    }

    @Override
    protected int count() {
        return levels.size();
    }

    @Override
    protected Page page(int number) {
        List<Listing.Row> rows = levels.stream()
                .map(level ->
                        new Listing.Row(GameTexts.level(Optional.of(level)), Message.of("verbatim", Term.text(""))))
                .toList();
        Message text = Message.of("dig", Message.of("level." + chosen().id() + ".about"));
        return Page.of(Card.of(Card.Tone.PLAIN, text, Choice.DIG_NOW, Choice.CLOSE)
                .with(new Listing(rows, List.of(), number)));
    }
}
