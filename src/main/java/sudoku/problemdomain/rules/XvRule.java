package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;

/** The digits beside an X add up to 10, and beside a V to 5. The sum is the clue's number. */
final class XvRule extends DrawnRule {
    XvRule() {
        super("xv", Gesture.EDGE, Look.NUMERAL);
    }

    static boolean isMarked(int sum) {
        return sum == 5 || sum == 10;
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() == 1 && isMarked(values.get(0));
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        int sum = clue.values().get(0);
        Pair.bind(grid, clue.cells().get(0), clue.cells().get(1), (one, other) -> one + other == sum);
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        return Message.of(clue.values().get(0) == 5 ? "rule.v" : "rule.x");
    }
}
