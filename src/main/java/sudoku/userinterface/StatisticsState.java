package sudoku.userinterface;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;

/**
 * How the statistics of one kind of grid look.
 *
 * @param level the index of the line that the chart is for
 * @param chart that level's latest wins, oldest first
 */
public record StatisticsState(
        List<GridKind> kinds,
        GridKind kind,
        List<Figure> figures,
        List<Line> lines,
        int level,
        Message caption,
        List<Dot> chart,
        List<Practice> practice) {

    /** A level, or the puzzles without one. */
    public record Line(Optional<Level> level, Message title, Statistics figures) {}

    /** A win, and the usual time around it. */
    public record Dot(Message day, Duration time, boolean helped, Duration trend) {}

    public record Practice(Technique technique, int hints) {}
}
