package sudoku.computationlogic;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Shapes;

/** What cells drawn through in order, and digits typed after that, mean for a rule. */
public final class Strokes {
    private static final int RADIX = 10;
    private static final int X = 10;
    private static final int V = 5;

    private Strokes() {}

    /** Whether a clue of a rule is nothing without its number or digits. */
    public static boolean needsNumber(Rule rule) {
        return Set.of(Gesture.CORNER, Gesture.SIDE, Gesture.SLANT).contains(rule.gesture())
                || rule.equals(Rules.CANDIDATES);
    }

    /** Adds the clues of a stroke, and takes out those that it repeats. An X drawn over becomes a V. */
    public static Layout drawn(Layout layout, Rule rule, List<Integer> stroke) {
        Layout changed = layout;
        for (List<Integer> cells : shapes(rule, stroke, layout.size())) {
            Optional<Clue> there = at(layout, rule, cells);
            changed = cleared(changed, rule, cells);
            if (there.isEmpty()) {
                changed = changed.plus(List.of(new Clue(rule, cells, rule.equals(Rules.XV) ? List.of(X) : List.of())));
            } else if (rule.equals(Rules.XV) && there.get().values().contains(X)) {
                changed = changed.plus(List.of(new Clue(rule, cells, List.of(V))));
            }
        }
        return changed;
    }

    /** Gives the clues of a stroke a digit: as the first of their number, or as the next. */
    public static Layout typed(Layout layout, Rule rule, List<Integer> stroke, int digit, boolean first) {
        Layout changed = layout;
        for (List<Integer> cells : shapes(rule, stroke, layout.size())) {
            List<Integer> before = at(layout, rule, cells)
                    .filter(any -> !first || rule.equals(Rules.CANDIDATES))
                    .map(Clue::values)
                    .orElse(List.of());
            List<Integer> values = values(rule, before, digit, layout.size());
            changed = cleared(changed, rule, cells);
            changed = values.isEmpty() && needsNumber(rule)
                    ? changed
                    : changed.plus(List.of(numbered(rule, cells, values)));
        }
        return changed;
    }

    /** An area and its twin, whose first cell is given. Empty if the twin would stick out of the grid. */
    public static Optional<List<Integer>> twinned(List<Integer> area, int twin, int size) {
        int rows = twin / size - area.get(0) / size;
        int columns = twin % size - area.get(0) % size;
        List<Integer> moved = area.stream()
                .flatMap(cell -> Shapes.ray(size, cell / size, cell % size, rows, columns).stream()
                        .limit(1))
                .toList();
        return Optional.of(Stream.concat(area.stream(), moved.stream()).toList())
                .filter(any -> moved.size() == area.size() && !moved.equals(area));
    }

    /** A pill is read from the left or the top, whichever way its arrow was drawn. */
    private static Clue numbered(Rule rule, List<Integer> cells, List<Integer> values) {
        if (!rule.equals(Rules.ARROW) || values.isEmpty()) {
            return new Clue(rule, cells, values);
        }
        int length = Math.min(values.get(0), cells.size());
        List<Integer> pill = cells.stream().limit(length).sorted().toList();
        return new Clue(
                rule,
                Stream.concat(pill.stream(), cells.stream().skip(length)).toList(),
                List.of(values.get(0), pill.indexOf(cells.get(length - 1))));
    }

    private static boolean runsThrough(Clue clue, List<Integer> cells) {
        return clue.cells().equals(numbered(clue.rule(), cells, clue.values()).cells());
    }

    private static List<Integer> values(Rule rule, List<Integer> before, int digit, int size) {
        if (rule.equals(Rules.CANDIDATES)) {
            return IntStream.rangeClosed(1, size)
                    .filter(each -> before.contains(each) != (each == digit))
                    .boxed()
                    .toList();
        } else if (rule.gesture() == Gesture.CORNER) {
            return Stream.concat(before.stream().filter(any -> before.size() < 4), Stream.of(digit))
                    .sorted()
                    .toList();
        } else if (rule.equals(Rules.ARROW)) {
            return digit > 1 ? List.of(digit) : List.of();
        } else if (rule.equals(Rules.XV)) {
            return List.of(digit == V ? V : X);
        } else if (!needsNumber(rule)) {
            return digit == 0 || isUsual(rule, digit, size) ? List.of() : List.of(digit);
        }
        int longer = RADIX * before.stream().findFirst().orElse(0) + digit;
        return longer == 0 && rule.gesture() == Gesture.SLANT
                ? List.of()
                : List.of(longer <= size * size ? longer : digit);
    }

    /** Whether a clue means this number without showing it. */
    private static boolean isUsual(Rule rule, int digit, int size) {
        return Map.of(Rules.WHITE_DOT, 1, Rules.BLACK_DOT, 2, Rules.WHISPERS, Rules.usualGap(size))
                        .getOrDefault(rule, 0)
                == digit;
    }

    /** The cells of each clue that a stroke stands for. They may not fit the rule. */
    private static List<List<Integer>> shapes(Rule rule, List<Integer> stroke, int size) {
        int first = stroke.get(0);
        return switch (rule.gesture()) {
            case SWITCH -> List.of(List.of());
            case PATH, TWINS -> List.of(stroke);
            case AREA -> List.of(stroke.stream().sorted().toList());
            case CELL -> stroke.stream().map(List::of).toList();
            case EDGE ->
                stroke.size() == 1
                        ? List.of(stroke)
                        : IntStream.range(1, stroke.size())
                                .mapToObj(index -> stroke.subList(index - 1, index + 1).stream()
                                        .sorted()
                                        .toList())
                                .toList();
            case CORNER -> {
                int corner = Collections.min(stroke) / size * size
                        + stroke.stream().mapToInt(cell -> cell % size).min().orElseThrow();
                yield List.of(List.of(corner, corner + 1, corner + size, corner + size + 1));
            }
            case SIDE, SLANT -> {
                Coordinates step = stroke.size() > 1 || rule.gesture() == Gesture.SLANT
                        ? Shapes.step(stroke, size)
                        : inward(first, size);
                yield List.of(Shapes.ray(
                        size, first / size - step.row(), first % size - step.column(), step.row(), step.column()));
            }
        };
    }

    /** From a corner, that is down or up its column. */
    private static Coordinates inward(int cell, int size) {
        return cell / size % (size - 1) == 0
                ? new Coordinates(cell < size ? 1 : -1, 0)
                : new Coordinates(0, cell % size == 0 ? 1 : -1);
    }

    private static Optional<Clue> at(Layout layout, Rule rule, List<Integer> cells) {
        return layout.cluesOf(rule).stream()
                .filter(clue -> runsThrough(clue, cells))
                .findFirst();
    }

    /** A cell or an edge has room for one mark. */
    private static Layout cleared(Layout layout, Rule rule, List<Integer> cells) {
        boolean small = rule.gesture() == Gesture.CELL || rule.gesture() == Gesture.EDGE;
        return layout.minus(clue -> runsThrough(clue, cells)
                && (clue.rule().equals(rule)
                        || (small
                                && clue.rule().gesture() == rule.gesture()
                                && needsNumber(clue.rule()) == needsNumber(rule))));
    }
}
