package sudoku.problemdomain.exchange;

import java.util.Optional;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/**
 * A puzzle as it passes between programs.
 *
 * @param pencil the notes and corner marks that came with it, if any did
 * @param name its title or comment, or ""
 */
public record PortablePuzzle(Position position, Optional<Board> pencil, String name) {
    public static PortablePuzzle of(Puzzle puzzle) {
        return of(Position.start(puzzle));
    }

    public static PortablePuzzle of(Position position) {
        return new PortablePuzzle(position, Optional.empty(), "");
    }

    public Puzzle puzzle() {
        return position.puzzle();
    }

    public PortablePuzzle named(String value) {
        return new PortablePuzzle(position, pencil, value);
    }

    /** Whether someone has worked on it. */
    public boolean isBegun() {
        return pencil.isPresent() || !position.equals(Position.start(puzzle()));
    }

    /** Its pencil marks. Removed candidates count as full notes that lack them. */
    public Picture picture() {
        return pencil.map(marks -> new Picture(puzzle(), position.digits(), marks))
                .orElseGet(() ->
                        position.removed().isEmpty() ? Picture.of(puzzle(), position.digits()) : Picture.of(position));
    }
}
