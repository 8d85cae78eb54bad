package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;

/** One of the two long diagonals holds every digit once. It falls or rises as it runs from left to right. */
final class DiagonalRule extends DrawnRule {
    private final boolean rising;

    DiagonalRule(boolean rising) {
        super(
                rising ? "diagonal-rising" : "diagonal-falling",
                Gesture.SWITCH,
                rising ? Look.RISING_LINE : Look.FALLING_LINE);
        this.rising = rising;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        int size = grid.size();
        grid.house(
                House.Kind.DIAGONAL,
                rising ? 1 : 0,
                CellSet.where(size * size, cell -> cell % size == (rising ? size - 1 - cell / size : cell / size)));
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        return Message.of("rule.diagonal");
    }
}
