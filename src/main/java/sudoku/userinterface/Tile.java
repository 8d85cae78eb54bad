package sudoku.userinterface;

import java.util.UUID;
import sudoku.problemdomain.GameState;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.Puzzle;

/**
 * A game in the library.
 *
 * @param name what renaming starts from
 */
public record Tile(
        UUID id,
        Puzzle puzzle,
        Grid digits,
        String name,
        Message title,
        Message detail,
        double progress,
        GameState state) {}
