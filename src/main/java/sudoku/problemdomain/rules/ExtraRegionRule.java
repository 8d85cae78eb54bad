package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Look;

/** The digits of a shaded region differ. With a cell for each digit, it is a house. */
final class ExtraRegionRule extends DrawnRule {
    ExtraRegionRule() {
        super("extra-region", Gesture.AREA, Look.SHADE);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        if (clue.cells().size() == grid.size()) {
            grid.house(House.Kind.EXTRA, grid.layout().cluesOf(this).indexOf(clue), clue.cellSet());
        } else {
            grid.distinct(clue.cellSet());
        }
    }
}
