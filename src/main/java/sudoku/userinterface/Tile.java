package sudoku.userinterface;

import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.text.Message;

/**
 * A game, a collection or one of its puzzles, in the library.
 *
 * @param name what renaming starts from; none if it can be neither renamed nor deleted
 */
public record Tile(
        UUID id,
        Picture picture,
        Optional<String> name,
        Message title,
        Message kind,
        Message detail,
        double progress,
        GameState state) {}
