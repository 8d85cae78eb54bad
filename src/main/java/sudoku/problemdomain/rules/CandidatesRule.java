package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** A cell holds one of the digits that are printed in it. */
final class CandidatesRule extends DrawnRule {
    CandidatesRule() {
        super("candidates", Gesture.CELL, Look.CANDIDATES);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return !values.isEmpty() && values.stream().allMatch(digit -> digit >= 1 && digit <= size);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        grid.constrain(new Only(
                clue.indices(),
                DigitSet.of(clue.values().stream().mapToInt(Integer::intValue).toArray())));
    }
}
