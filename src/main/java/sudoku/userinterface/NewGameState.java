package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;

/**
 * How the new game sheet looks.
 *
 * @param levels those that the chosen kind of grid offers
 * @param busy whether a puzzle is being made
 */
public record NewGameState(GridKind kind, List<Level> levels, Level level, boolean busy) {}
