package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.Level;

/**
 * How the new game sheet looks.
 *
 * @param levels those that the chosen size offers
 * @param busy whether a puzzle is being made
 */
public record NewGameState(List<Integer> sizes, int size, List<Level> levels, Level level, boolean busy) {}
