package sudoku.problemdomain.reasoning;

import java.util.Optional;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;

/**
 * A puzzle that is ready to play, with what the solver found out about it.
 *
 * @param solution the only solution; empty if there are several
 * @param rating empty if logic does not finish the puzzle
 */
public record RatedPuzzle(Puzzle puzzle, Optional<Grid> solution, Optional<Rating> rating) {
    public RatedPuzzle {
        if (solution.isPresent() && !puzzle.isSolvedBy(solution.get())) {
            throw new IllegalArgumentException("The solution does not solve the puzzle");
        }
    }

    public Optional<Level> level() {
        return rating.map(Rating::level);
    }
}
