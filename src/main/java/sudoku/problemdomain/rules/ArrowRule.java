package sudoku.problemdomain.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;

/**
 * The digits on an arrow add up to its circle, or to the number that the cells of its pill spell. The circle's cells come first.
 * A clue with a pill has two numbers: how many cells that has, and from which of them, counted from 0, the arrow leaves.
 */
final class ArrowRule extends DrawnRule {
    ArrowRule() {
        super("arrow", Gesture.PATH, Look.ARROW);
    }

    @Override
    boolean takes(List<Integer> values, int size) {
        return values.isEmpty()
                || (values.size() == 2 && values.get(0) >= 2 && values.get(0) <= 3 && values.get(1) < values.get(0));
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        int pill = clue.values().isEmpty() ? 1 : clue.values().get(0);
        require(clue.cells().size() > pill
                && clue.cellSet().size() == clue.cells().size());
        Map<Integer, Integer> places = new LinkedHashMap<>();
        for (int index = 0; index < pill; index++) {
            places.put(clue.cells().get(index), (int) Math.pow(10, pill - 1.0 - index));
        }
        Sum.bind(grid, clue.cells().subList(pill, clue.cells().size()), places, 0);
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        return Message.of(clue.values().isEmpty() ? "rule.arrow" : "rule.arrow.pill");
    }
}
