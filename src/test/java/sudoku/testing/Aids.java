package sudoku.testing;

import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatAids;
import sudoku.problemdomain.reasoning.Budget;

/** What formats are given in tests. */
public final class Aids {
    public static final FormatAids USUAL =
            new FormatAids(puzzle -> SudokuSolver.solve(puzzle, Budget.standard()), English.WORDING::text);

    private Aids() {}
}
