package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;

/** A cell that holds one of some digits. */
record Only(Indices cells, DigitSet digits) implements Deduction.Source {
    @Override
    public int cost() {
        return 1;
    }

    @Override
    public void support(int[] options, int[] supported) {
        supported[0] = options[cells.get(0)] & digits.bits();
    }

    @Override
    public List<Deduction> deduce(Geometry geometry, int[] options) {
        return List.of(Deduction.of(Deduction.Effort.PLAIN, CellSet.NONE, cells.get(0), digits.bits()));
    }
}
