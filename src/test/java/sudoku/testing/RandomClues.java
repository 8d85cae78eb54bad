package sudoku.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Shapes;

/** Clues of any rule, anywhere, with any numbers. */
public final class RandomClues {
    private final SplittableRandom random;
    private final int size;

    public RandomClues(int size, SplittableRandom random) {
        this.size = size;
        this.random = random;
    }

    /** Adds a clue that a full grid keeps, if one turns up. */
    public Layout plusTrue(Layout layout, Rule rule, Grid grid) {
        return Stream.generate(() -> plus(layout, rule))
                .limit(rule.gesture() == Gesture.SWITCH ? 1 : 150)
                .filter(more -> PlainRules.areKept(more, grid))
                .findFirst()
                .orElse(layout);
    }

    /** Adds a clue, unless the one that was drawn is malformed. */
    public Layout plus(Layout layout, Rule rule) {
        try {
            List<Integer> cells = cells(rule.gesture());
            Layout more = layout.plus(List.of(new Clue(rule, cells, values(rule, cells.size()))));
            more.geometry();
            return more;
        } catch (LayoutException e) {
            return layout;
        }
    }

    private List<Integer> cells(Gesture gesture) {
        int cell = random.nextInt(size * size);
        int line = random.nextInt(size);
        int sign = random.nextBoolean() ? 1 : -1;
        int edge = sign > 0 ? -1 : size;
        return switch (gesture) {
            case SWITCH -> List.of();
            case CELL -> List.of(cell);
            case EDGE -> List.of(cell, cell + (sign > 0 ? 1 : size));
            case CORNER -> List.of(cell, cell + 1, cell + size, cell + size + 1);
            case PATH -> walk(cell, random.nextInt(2, 6));
            case AREA -> walk(cell, random.nextInt(2, 5)).stream().sorted().toList();
            case TWINS ->
                random.ints(0, size * size)
                        .distinct()
                        .limit(2L * random.nextInt(1, 3))
                        .boxed()
                        .toList();
            case SIDE ->
                random.nextBoolean() ? Shapes.ray(size, edge, line, sign, 0) : Shapes.ray(size, line, edge, 0, sign);
            case SLANT -> Shapes.ray(size, edge, line, sign, random.nextBoolean() ? 1 : -1);
        };
    }

    private List<Integer> walk(int from, int length) {
        List<Integer> cells = new ArrayList<>(List.of(from));
        for (int tries = 0; tries < 20 && cells.size() < length; tries++) {
            int last = cells.get(cells.size() - 1);
            Shapes.ray(size, last / size, last % size, random.nextInt(-1, 2), random.nextInt(-1, 2)).stream()
                    .limit(1)
                    .filter(next -> !cells.contains(next))
                    .forEach(cells::add);
        }
        return cells;
    }

    private List<Integer> values(Rule rule, int cells) {
        boolean plain = random.nextInt(3) > 0;
        return switch (rule.id()) {
            case "cage", "little-killer" -> List.of(random.nextInt(cells, cells * size + 1));
            case "sandwich" -> List.of(random.nextInt(size * (size - 1) / 2));
            case "xv" -> List.of(random.nextBoolean() ? 5 : 10);
            case "quadruple", "candidates" ->
                random.ints(random.nextInt(1, 5), 1, size + 1).boxed().toList();
            case "white-dot", "black-dot", "whispers" -> plain ? List.of() : List.of(random.nextInt(1, size));
            case "arrow" -> plain ? List.of() : List.of(2, 1);
            default -> List.of();
        };
    }
}
