package sudoku.computationlogic.coaching;

import sudoku.problemdomain.grid.Grid;

/** A way to mend a typo in a given. */
public sealed interface Correction {
    int cell();

    Grid mend(Grid givens);

    /** The cell has another digit. */
    record Retype(int cell, int digit) implements Correction {
        @Override
        public Grid mend(Grid givens) {
            return givens.with(cell, digit);
        }
    }

    /** The digit changes places with what is in a neighboring cell, which may be nothing. */
    record Shift(int cell, int neighbor) implements Correction {
        @Override
        public Grid mend(Grid givens) {
            return givens.with(cell, givens.get(neighbor)).with(neighbor, givens.get(cell));
        }
    }

    /** The cell is empty. */
    record Drop(int cell) implements Correction {
        @Override
        public Grid mend(Grid givens) {
            return givens.with(cell, 0);
        }
    }
}
