package sudoku.problemdomain.grid;

/** Cells whose digits do not repeat and add up to a sum. Unlike a house, a cage need not hold any one digit. */
public record Cage(CellSet cells, int sum) {
    public Cage {
        if (cells.isEmpty() || sum < 1) {
            throw new IllegalArgumentException("A cage needs cells and a positive sum");
        }
    }
}
