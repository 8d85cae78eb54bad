package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sudoku.problemdomain.text.Message;

/**
 * How a lesson or a drill looks.
 *
 * @param dots one for each drill that it takes
 * @param keypad shown only while a question waits for its answer
 * @param filter the digit that is lit, or 0; empty where there are no candidates to look through
 * @param large whether the card is a page of a lesson, in larger text
 */
public record LessonState(
        Message title,
        Message subtitle,
        CardButton leave,
        List<Dot> dots,
        BoardState board,
        Optional<KeypadState> keypad,
        OptionalInt filter,
        Card card,
        boolean large) {
    public enum Dot {
        RIGHT,
        MISSED,
        OPEN
    }
}
