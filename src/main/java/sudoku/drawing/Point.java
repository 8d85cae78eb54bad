package sudoku.drawing;

/** A place on the grid: x runs right and y down, and a cell is 1 wide. */
public record Point(double x, double y) {}
