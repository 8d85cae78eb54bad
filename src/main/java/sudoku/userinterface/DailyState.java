package sudoku.userinterface;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.problemdomain.reasoning.Level;

/**
 * How the calendar of daily puzzles looks.
 *
 * @param date the day chosen, whose month shows
 * @param solved the levels solved on each day that has any
 * @param busy whether the puzzle is being made
 */
public record DailyState(
        LocalDate today,
        LocalDate date,
        Map<LocalDate, Set<Level>> solved,
        List<Level> levels,
        Level level,
        boolean busy) {}
