package sudoku.problemdomain.game;

import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;

/** What statistics need of a game that was begun. It outlives the game. */
public record GameResult(UUID id, GridKind kind, Optional<Level> level, Origin origin, Optional<Win> win) {
    public static GameResult of(SudokuGame game) {
        return new GameResult(
                game.id(), GridKind.of(game.geometry()), game.rated().level(), game.origin(), game.win());
    }
}
