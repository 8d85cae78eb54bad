package sudoku.userinterface;

import java.util.UUID;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.text.Message;

/**
 * A game or a collection, in the library.
 *
 * @param name what renaming starts from
 */
public record Tile(
        UUID id,
        Picture picture,
        String name,
        Message title,
        Message kind,
        Message detail,
        double progress,
        GameState state) {}
