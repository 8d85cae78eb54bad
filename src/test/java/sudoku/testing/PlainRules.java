package sudoku.testing;

import java.util.Collections;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Rules;

/** Every rule as the plainest possible statement about a few cells. It shares no code with the rules' own classes. */
public final class PlainRules {
    /** The digits of some cells, in their order, must pass a test. */
    public record Demand(List<Integer> cells, Predicate<int[]> test) {
        public boolean isMetBy(Grid grid) {
            return test.test(cells.stream().mapToInt(grid::get).toArray());
        }
    }

    private final Layout layout;
    private final int size;

    private PlainRules(Layout layout) {
        this.layout = layout;
        size = layout.size();
    }

    public static List<Demand> of(Layout layout) {
        return layout.clues().stream()
                .filter(clue -> Rules.all().contains(clue.rule()))
                .flatMap(new PlainRules(layout)::demands)
                .toList();
    }

    public static boolean areKept(Layout layout, Grid grid) {
        return of(layout).stream().allMatch(demand -> demand.isMetBy(grid));
    }

    private Stream<Demand> demands(Clue clue) {
        return switch (clue.rule().gesture()) {
            case SWITCH -> everywhere(clue.rule().id());
            case PATH -> Stream.of(new Demand(clue.cells(), digits -> onALine(clue, digits)));
            case AREA ->
                Stream.concat(
                        pairs(
                                (one, other) -> clue.cells().contains(one)
                                        && clue.cells().contains(other),
                                (a, b) -> !a.equals(b)),
                        clue.values().stream()
                                .map(sum -> new Demand(clue.cells(), digits -> sum(digits, 0, digits.length) == sum)));
            default ->
                clue.rule().id().matches("m..imum")
                        ? extreme(clue)
                        : Stream.of(new Demand(clue.cells(), digits -> marked(clue, digits)));
        };
    }

    private Stream<Demand> everywhere(String rule) {
        BiPredicate<Integer, Integer> differ = (a, b) -> !a.equals(b);
        BiPredicate<Integer, Integer> undotted = (one, other) -> isBare(one, other, "white-dot", "black-dot");
        Set<Integer> ratios = layout.cluesOf(Rules.BLACK_DOT).stream()
                .map(dot -> value(dot, 2))
                .collect(Collectors.toSet());
        return switch (rule) {
            case "diagonal-falling" -> pairs((one, other) -> one % (size + 1) + other % (size + 1) == 0, differ);
            case "diagonal-rising" ->
                pairs(
                        (one, other) -> one / size + one % size == size - 1 && other / size + other % size == size - 1,
                        differ);
            case "anti-knight" -> pairs((one, other) -> distance(one, other) == 5, differ);
            case "anti-king" -> pairs((one, other) -> distance(one, other) == 2, differ);
            case "disjoint-groups" -> pairs((one, other) -> placeInBlock(one) == placeInBlock(other), differ);
            case "non-consecutive" -> pairs(undotted, (a, b) -> Math.abs(a - b) != 1);
            case "all-black-dots" ->
                pairs(
                        undotted,
                        (a, b) -> (ratios.isEmpty() ? Set.of(2) : ratios)
                                .stream().noneMatch(ratio -> a == b * ratio || b == a * ratio));
            case "all-xv" -> pairs((one, other) -> isBare(one, other, "xv"), (a, b) -> a + b != 5 && a + b != 10);
            default -> throw new IllegalArgumentException(rule);
        };
    }

    private boolean onALine(Clue clue, int[] digits) {
        int last = digits.length - 1;
        int pill = value(clue, 1);
        IntSummaryStatistics all = IntStream.of(digits).summaryStatistics();
        return switch (clue.rule().id()) {
            case "thermometer" -> IntStream.range(0, last).allMatch(at -> digits[at] < digits[at + 1]);
            case "arrow" ->
                IntStream.of(digits).limit(pill).reduce(0, (number, digit) -> 10 * number + digit)
                        == sum(digits, pill, digits.length);
            case "whispers" ->
                IntStream.range(0, last)
                        .allMatch(at -> Math.abs(digits[at] - digits[at + 1]) >= value(clue, (size + 1) / 2));
            case "renban" ->
                IntStream.of(digits).distinct().count() == digits.length && all.getMax() - all.getMin() == last;
            case "palindrome" -> IntStream.range(0, last).allMatch(at -> digits[at] == digits[last - at]);
            case "between" ->
                IntStream.range(1, last).allMatch(at -> (digits[at] - digits[0]) * (digits[last] - digits[at]) > 0);
            case "region-sum" -> pieceSums(clue.cells(), digits).size() == 1;
            default -> throw new IllegalArgumentException(clue.signature());
        };
    }

    private boolean marked(Clue clue, int[] digits) {
        int half = digits.length / 2;
        List<Integer> listed = IntStream.of(digits).boxed().toList();
        return switch (clue.rule().id()) {
            case "odd" -> digits[0] % 2 == 1;
            case "even" -> digits[0] % 2 == 0;
            case "candidates" -> clue.values().contains(digits[0]);
            case "white-dot" -> Math.abs(digits[0] - digits[1]) == value(clue, 1);
            case "black-dot" -> Collections.max(listed) == Collections.min(listed) * value(clue, 2);
            case "xv", "little-killer" -> sum(digits, 0, digits.length) == value(clue, 0);
            case "quadruple" ->
                clue.values().stream()
                        .allMatch(digit ->
                                Collections.frequency(listed, digit) >= Collections.frequency(clue.values(), digit));
            case "clone" -> listed.subList(0, half).equals(listed.subList(half, digits.length));
            case "sandwich" ->
                sum(
                                digits,
                                Math.min(listed.indexOf(1), listed.indexOf(size)) + 1,
                                Math.max(listed.indexOf(1), listed.indexOf(size)))
                        == value(clue, 0);
            default -> throw new IllegalArgumentException(clue.signature());
        };
    }

    private Stream<Demand> extreme(Clue clue) {
        int cell = clue.cells().get(0);
        int sign = clue.rule().equals(Rules.MAXIMUM) ? 1 : -1;
        return IntStream.range(0, size * size)
                .filter(other ->
                        distance(cell, other) == 1 && !layout.clues().contains(Clue.of(clue.rule(), CellSet.of(other))))
                .mapToObj(other -> new Demand(List.of(cell, other), digits -> sign * (digits[0] - digits[1]) > 0));
    }

    private Set<Integer> pieceSums(List<Integer> cells, int[] digits) {
        Set<Integer> sums = new HashSet<>();
        int from = 0;
        for (int at = 1; at <= digits.length; at++) {
            if (at == digits.length
                    || !layout.blocks()
                            .get(cells.get(at))
                            .equals(layout.blocks().get(cells.get(from)))) {
                sums.add(sum(digits, from, at));
                from = at;
            }
        }
        return sums;
    }

    private Stream<Demand> pairs(BiPredicate<Integer, Integer> cells, BiPredicate<Integer, Integer> digits) {
        return IntStream.range(0, size * size)
                .boxed()
                .flatMap(one -> IntStream.range(one + 1, size * size)
                        .filter(other -> cells.test(one, other))
                        .mapToObj(other -> new Demand(List.of(one, other), both -> digits.test(both[0], both[1]))));
    }

    private boolean isBare(int one, int other, String... marks) {
        return distance(one, other) == 1
                && layout.clues().stream()
                        .noneMatch(clue -> List.of(marks).contains(clue.rule().id())
                                && clue.cells().equals(List.of(one, other)));
    }

    /** Squared. */
    private int distance(int one, int other) {
        int rows = one / size - other / size;
        int columns = one % size - other % size;
        return rows * rows + columns * columns;
    }

    private int placeInBlock(int cell) {
        return Collections.frequency(
                layout.blocks().subList(0, cell), layout.blocks().get(cell));
    }

    private static int value(Clue clue, int usual) {
        return clue.values().isEmpty() ? usual : clue.values().get(0);
    }

    private static int sum(int[] digits, int from, int to) {
        return IntStream.range(from, to).map(at -> digits[at]).sum();
    }
}
