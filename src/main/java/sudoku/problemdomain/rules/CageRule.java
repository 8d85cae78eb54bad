package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** The digits of a {@link Cage} do not repeat, and add up to its sum. No cell is in two. */
final class CageRule extends DrawnRule {
    CageRule() {
        super("cage", Gesture.AREA, Look.OUTLINE);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() == 1;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        Cage cage = Cage.of(clue);
        grid.reserve(clue);
        grid.distinct(cage.cells());
        grid.constrain(new CageSums(cage, grid.size()));
    }
}
