package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;

/** The digits beside a white dot differ by its number, and beside a black one, one is that many times the other. Without a number it is 1, and 2. */
final class DotRule extends DrawnRule {
    private final boolean black;

    DotRule(boolean black) {
        super(black ? "black-dot" : "white-dot", Gesture.EDGE, black ? Look.BLACK_DOT : Look.WHITE_DOT);
        this.black = black;
    }

    int number(Clue clue) {
        return clue.values().isEmpty() ? black ? 2 : 1 : clue.values().get(0);
    }

    boolean holds(int number, int one, int other) {
        return black ? one == other * number || other == one * number : Math.abs(one - other) == number;
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.size() <= 1 && !values.contains(0);
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        int number = number(clue);
        Pair.bind(grid, clue.cells().get(0), clue.cells().get(1), (one, other) -> holds(number, one, other));
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        return clue.values().isEmpty()
                ? super.statement(clue, layout)
                : Message.of(black ? "rule.black-dot.numbered" : "rule.white-dot.numbered");
    }
}
