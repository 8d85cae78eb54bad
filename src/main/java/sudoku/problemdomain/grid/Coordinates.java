package sudoku.problemdomain.grid;

/** A cell's place, counted from 0 at the top left. Engines use the index {@code row * size + column} instead. */
public record Coordinates(int row, int column) {}
