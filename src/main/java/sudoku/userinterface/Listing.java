package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.text.Message;

/**
 * Things to pick from, on a card.
 *
 * @param bars a chart with a bar for each row, or none
 */
public record Listing(List<Row> rows, List<Bar> bars, int selected) {
    public static final Listing NONE = new Listing(List.of(), List.of(), 0);

    public record Row(Message title, Message detail) {}
}
