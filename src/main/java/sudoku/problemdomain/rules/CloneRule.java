package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** Two areas hold the same digits in the same places. */
final class CloneRule extends DrawnRule {
    CloneRule() {
        super("clone", Gesture.TWINS, Look.CLONE);
    }

    static void match(Geometry.Builder grid, int cell, int twin) {
        if (cell != twin) {
            Pair.bind(grid, cell, twin, (one, other) -> one == other);
        }
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        int half = clue.cells().size() / 2;
        for (int index = 0; index < half; index++) {
            match(grid, clue.cells().get(index), clue.cells().get(half + index));
        }
    }
}
