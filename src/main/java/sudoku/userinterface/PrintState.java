package sudoku.userinterface;

import java.util.List;
import java.util.OptionalDouble;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;

/**
 * How the print sheet looks.
 *
 * @param kind what a booklet's puzzles will be
 * @param progress the share done, while printing
 */
public record PrintState(
        Message subject,
        List<PrintOrder.Source> sources,
        GridKind kind,
        List<Level> levels,
        PrintOrder order,
        OptionalDouble progress) {}
