package sudoku.problemdomain.grid;

/** A pattern that the givens of a generated puzzle keep. */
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
}
