package sudoku.problemdomain.rules;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.text.Message;

/** All marks of a kind are given: two cells side by side with none between them are not as it would say. A dot of either color excuses them from both kinds of dot. */
final class NegativeRule extends DrawnRule {
    private final Look missing;

    NegativeRule(String id, Look missing) {
        super(id, Gesture.SWITCH, Look.NONE);
        this.missing = missing;
    }

    @Override
    void bind(Clue clue, Geometry.Builder grid) {
        Layout layout = grid.layout();
        Set<List<Integer>> marked = marks(layout).map(Clue::cells).collect(Collectors.toSet());
        List<Integer> ratios = layout.cluesOf(Rules.BLACK_DOT).stream()
                .map(((DotRule) Rules.BLACK_DOT)::number)
                .distinct()
                .toList();
        Pair.Relation fitting = switch (missing) {
            case WHITE_DOT -> (one, other) -> Math.abs(one - other) == 1;
            case BLACK_DOT ->
                (one, other) -> Math.max(one, other) % Math.min(one, other) == 0
                        && (ratios.isEmpty() ? List.of(2) : ratios)
                                .contains(Math.max(one, other) / Math.min(one, other));
            default -> (one, other) -> XvRule.isMarked(one + other);
        };
        for (List<Integer> edge : Shapes.edges(grid.size())) {
            if (!marked.contains(edge)) {
                Pair.bind(grid, edge.get(0), edge.get(1), (one, other) -> !fitting.holds(one, other));
            }
        }
    }

    @Override
    Message statement(Clue clue, Layout layout) {
        if (missing == Look.WHITE_DOT && marks(layout).findAny().isPresent()) {
            return Message.of("rule.non-consecutive.dotted");
        }
        boolean numbered = missing == Look.BLACK_DOT
                && layout.cluesOf(Rules.BLACK_DOT).stream()
                        .anyMatch(dot -> !dot.values().isEmpty());
        return numbered ? Message.of("rule.all-black-dots.numbered") : super.statement(clue, layout);
    }

    private Stream<Clue> marks(Layout layout) {
        return layout.clues().stream()
                .filter(clue -> clue.rule().gesture() == Gesture.EDGE
                        && (clue.rule().look() == Look.NUMERAL) == (missing == Look.NUMERAL));
    }
}
