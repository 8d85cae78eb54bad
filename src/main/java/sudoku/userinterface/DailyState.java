package sudoku.userinterface;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.text.Message;

/**
 * How one day's puzzles and the calendar look.
 *
 * @param solved how many were solved, for each day that has any
 */
public record DailyState(LocalDate today, LocalDate date, List<Entry> puzzles, Map<LocalDate, Long> solved) {

    public enum Standing {
        FRESH,
        BEGUN,
        SOLVED
    }

    public record Entry(DailyPuzzle puzzle, Standing standing, Message detail) {}
}
