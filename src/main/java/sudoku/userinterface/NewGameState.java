package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;

/**
 * How the choice of a new game looks.
 *
 * @param levels those that the chosen kind of grid offers
 * @param lesson the way to learn the chosen kind, where there is one
 */
public record NewGameState(
        List<RuleCard> kinds, GridKind kind, List<Level> levels, Level level, Optional<CardButton> lesson) {}
