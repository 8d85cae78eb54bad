package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;

/** One of the two long diagonals holds every digit once. It falls or rises as it runs from left to right. */
record DiagonalRule(boolean rising) implements Rule {
    @Override
    public String id() {
        return rising ? "diagonal-rising" : "diagonal-falling";
    }

    @Override
    public Gesture gesture() {
        return Gesture.SWITCH;
    }

    @Override
    public Look look() {
        return rising ? Look.RISING_LINE : Look.FALLING_LINE;
    }

    @Override
    public void apply(Clue clue, Geometry.Builder grid) {
        if (!clue.equals(Clue.of(this))) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        int size = grid.size();
        grid.house(
                House.Kind.DIAGONAL,
                rising ? 1 : 0,
                CellSet.where(size * size, cell -> cell % size == (rising ? size - 1 - cell / size : cell / size)));
    }
}
