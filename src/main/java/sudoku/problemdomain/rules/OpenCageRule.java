package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** A cage without a sum: its digits only differ. */
final class OpenCageRule extends DrawnRule {
    OpenCageRule() {
        super("open-cage", Gesture.AREA, Look.OUTLINE);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        grid.distinct(clue.cellSet());
    }
}
