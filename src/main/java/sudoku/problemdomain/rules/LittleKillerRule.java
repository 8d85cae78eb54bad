package sudoku.problemdomain.rules;

import java.util.List;
import java.util.Map;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** The digits of a slanting line add up to the number outside it. */
final class LittleKillerRule extends DrawnRule {
    LittleKillerRule() {
        super("little-killer", Gesture.SLANT, Look.MARGIN_ARROW);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() == 1;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        Sum.bind(grid, clue.cells(), Map.of(), clue.values().get(0));
    }
}
