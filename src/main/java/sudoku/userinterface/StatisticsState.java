package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;

/**
 * How the statistics look: a line for each level of one kind of grid, and a chart for one of those levels.
 *
 * @param level the index of the line that the chart is for
 */
public record StatisticsState(
        List<GridKind> kinds, GridKind kind, List<Line> lines, int level, Message caption, List<Bar> chart) {
    /** One level. Its streak is the days in a row with a win. */
    public record Line(Message level, Statistics figures, int streak) {}
}
