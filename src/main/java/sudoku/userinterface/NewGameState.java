package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;

/**
 * How the choice of a new game looks.
 *
 * @param kinds those that are shown
 * @param mixing whether all kinds are shown, and several can be chosen
 * @param excluded the kinds that do not go with the mix as it is
 * @param levels those that the chosen kind of grid offers
 * @param ratings what takes the place of the levels, while a game is asked for by its rating
 * @param lesson the way to learn the chosen kind, where there is one
 */
public record NewGameState(
        List<RuleCard> kinds,
        boolean mixing,
        Set<Variant> excluded,
        GridKind kind,
        List<Level> levels,
        Level level,
        Optional<Ratings> ratings,
        Optional<CardButton> lesson) {
    /**
     * A range, and the highest rating to which it can be moved.
     *
     * @param about what such puzzles need or, if none is possible, why
     */
    public record Ratings(RatingRange range, int highest, boolean possible, Message about) {}
}
