package sudoku.problemdomain.grid;

/** A pattern that the givens and cages of a generated puzzle keep. */
public enum Symmetry {
    HALF_TURN,
    MIRROR,
    NONE;

    /** The cell that is given exactly when this one is. */
    public int partner(int cell, int size) {
        return switch (this) {
            case HALF_TURN -> size * size - 1 - cell;
            case MIRROR -> cell - cell % size + size - 1 - cell % size;
            case NONE -> cell;
        };
    }

    /** The partners of some cells. */
    public CellSet image(CellSet cells, int size) {
        return CellSet.of(cells.stream().map(cell -> partner(cell, size)).toArray());
    }

    /** Some cells and their partners. */
    public CellSet complete(CellSet cells, int size) {
        return cells.or(image(cells, size));
    }
}
