package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.text.Message;

/**
 * Things to pick from, on a card.
 *
 * @param bars a chart with a bar for each row, or none
 * @param legend what the tones of the bars mean
 */
public record Listing(List<Row> rows, List<Bar> bars, List<Key> legend, int selected) {

    public static final Listing NONE = of(List.of(), 0);

    public record Row(Message title, Message detail) {}

    public record Key(Card.Tone tone, Message meaning) {}

    public static Listing of(List<Row> rows, int selected) {
        return new Listing(rows, List.of(), List.of(), selected);
    }
}
