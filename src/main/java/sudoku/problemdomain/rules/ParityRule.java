package sudoku.problemdomain.rules;

import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Look;

/** A marked cell is odd, or even. */
final class ParityRule extends DrawnRule {
    private final boolean odd;

    ParityRule(boolean odd) {
        super(odd ? "odd" : "even", Gesture.CELL, odd ? Look.ODD : Look.EVEN);
        this.odd = odd;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        grid.constrain(new Only(
                clue.indices(),
                DigitSet.of(IntStream.rangeClosed(1, grid.size())
                        .filter(digit -> (digit % 2 == 1) == odd)
                        .toArray())));
    }
}
