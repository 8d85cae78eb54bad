package sudoku.computationlogic.search;

import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Indices;

/** Cells that add up to a sum, and may repeat digits. Each keeps what the others' least and greatest digits leave room for. */
record SumOfCells(Indices cells, int sum) implements Constraint {
    @Override
    public void support(int[] options, int[] supported) {
        int least = 0;
        int most = 0;
        for (int slot = 0; slot < cells.size(); slot++) {
            least += DigitSet.lowest(options[cells.get(slot)]);
            most += highest(options[cells.get(slot)]);
        }
        for (int slot = 0; slot < cells.size(); slot++) {
            int digits = options[cells.get(slot)];
            supported[slot] =
                    digits & upTo(sum - least + DigitSet.lowest(digits)) & ~upTo(sum - most + highest(digits) - 1);
        }
    }

    @Override
    public int cost() {
        return 6 * cells.size();
    }

    private static int highest(int digits) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(digits);
    }

    private static int upTo(int digit) {
        return (1 << Math.max(0, Math.min(digit, Geometry.LARGEST))) - 1;
    }
}
