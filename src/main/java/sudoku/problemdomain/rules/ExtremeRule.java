package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** A marked cell is greater than those beside it, or smaller. Two that are marked alike are not compared. */
final class ExtremeRule extends DrawnRule {
    private final boolean greatest;

    ExtremeRule(boolean greatest) {
        super(greatest ? "maximum" : "minimum", Gesture.CELL, greatest ? Look.MAXIMUM : Look.MINIMUM);
        this.greatest = greatest;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        CellSet alike = grid.layout().cluesOf(this).stream().map(Clue::cellSet).reduce(CellSet.NONE, CellSet::or);
        for (int neighbor : clue.cellSet().neighbors(grid.size()).minus(alike)) {
            Pair.bind(grid, clue.cells().get(0), neighbor, (own, other) -> greatest ? own > other : own < other);
        }
    }
}
