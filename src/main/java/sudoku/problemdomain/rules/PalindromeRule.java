package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** A line reads the same from both ends. */
final class PalindromeRule extends DrawnRule {
    PalindromeRule() {
        super("palindrome", Gesture.PATH, Look.PALINDROME);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        List<Integer> cells = clue.cells();
        for (int index = 0; index < cells.size() / 2; index++) {
            CloneRule.match(grid, cells.get(index), cells.get(cells.size() - 1 - index));
        }
    }
}
