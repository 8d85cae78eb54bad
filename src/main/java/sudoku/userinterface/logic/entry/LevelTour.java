package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Listing;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Tour;

/** The levels to which a full grid can be dug. */
final class LevelTour extends Tour {
    private final List<Level> levels;
    private final Consumer<Level> dig;
    private final Supplier<List<CardButton>> others;

    LevelTour(List<Level> levels, Consumer<Level> dig, Supplier<List<CardButton>> others) {
        this.dig = dig;
        this.others = others;
        this.levels = levels;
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
        Message text =
                Message.of("dig", Message.of("level." + levels.get(number).id() + ".about"));
        CardButton now = new CardButton("dig-now", () -> dig.accept(levels.get(number)));
        return Page.of(Card.of(Card.Tone.PLAIN, text)
                .with(Stream.concat(Stream.of(now), others.get().stream()).toList())
                .with(Listing.of(rows, number)));
    }
}
