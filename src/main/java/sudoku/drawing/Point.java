package sudoku.drawing;

import java.util.List;

/** A place on the grid: x runs right and y down, and a cell is 1 wide. */
public record Point(double x, double y) {
    /** The top left corner of a cell. */
    static Point corner(int cell, int size) {
        return new Point(cell % size, Math.floorDiv(cell, size));
    }

    /** The mean of the middles of some cells: the middle of one, the edge between two, or the corner among four. */
    static Point among(List<Integer> cells, int size) {
        return new Point(
                cells.stream().mapToInt(cell -> cell % size).average().orElseThrow() + 0.5,
                cells.stream().mapToInt(cell -> cell / size).average().orElseThrow() + 0.5);
    }

    static Point middle(int cell, int size) {
        return corner(cell, size).plus(0.5, 0.5);
    }

    Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }
}
