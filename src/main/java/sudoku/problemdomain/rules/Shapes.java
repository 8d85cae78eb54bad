package sudoku.problemdomain.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Gesture;

/** The shapes that clues have on a grid of some size. */
public final class Shapes {
    private Shapes() {}

    /** Each two cells that are so many rows and columns apart, the earlier first. The step must go down, or right along a row. */
    public static List<List<Integer>> pairs(int size, int rows, int columns) {
        return IntStream.range(0, size * size)
                .filter(cell -> cell / size + rows < size && cell % size + columns >= 0 && cell % size + columns < size)
                .mapToObj(cell -> List.of(cell, cell + rows * size + columns))
                .toList();
    }

    /** Each two cells that share a side. */
    public static List<List<Integer>> edges(int size) {
        return Stream.concat(pairs(size, 0, 1).stream(), pairs(size, 1, 0).stream())
                .toList();
    }

    /** The cells that lie on from a place, which may be in the margin, step by step up to the edge. */
    public static List<Integer> ray(int size, int row, int column, int rows, int columns) {
        List<Integer> cells = new ArrayList<>();
        for (int down = row + rows, across = column + columns;
                Math.min(down, across) >= 0 && Math.max(down, across) < size && cells.size() < size;
                down += rows, across += columns) {
            cells.add(down * size + across);
        }
        return cells;
    }

    /** The step from one cell of a side's or a slant's clue to the next. A slant of one cell cuts its corner, from the top or the bottom. */
    public static Coordinates step(List<Integer> cells, int size) {
        int first = cells.get(0);
        return cells.size() == 1
                ? new Coordinates(first < size ? 1 : -1, first % size == 0 ? -1 : 1)
                : new Coordinates(cells.get(1) / size - first / size, cells.get(1) % size - first % size);
    }

    /** Where in the margin a side's or a slant's clue stands. */
    public static Coordinates margin(List<Integer> cells, int size) {
        Coordinates step = step(cells, size);
        return new Coordinates(cells.get(0) / size - step.row(), cells.get(0) % size - step.column());
    }

    static boolean fits(Gesture gesture, List<Integer> cells, int size) {
        if (cells.isEmpty()) {
            return gesture == Gesture.SWITCH;
        }
        int first = cells.get(0);
        boolean inner = first % size < size - 1;
        return switch (gesture) {
            case SWITCH -> false;
            case AREA -> cells.equals(cells.stream().distinct().sorted().toList());
            case CELL -> cells.size() == 1;
            case EDGE ->
                cells.equals(List.of(first, first + size)) || (inner && cells.equals(List.of(first, first + 1)));
            case CORNER -> inner && cells.equals(List.of(first, first + 1, first + size, first + size + 1));
            case PATH ->
                cells.size() > 1
                        && IntStream.range(1, cells.size())
                                .noneMatch(index -> cells.get(index).equals(cells.get(index - 1)));
            case TWINS -> cells.size() % 2 == 0;
            case SIDE -> crosses(cells, size, 1);
            case SLANT -> crosses(cells, size, 2);
        };
    }

    /** Whether the cells run from edge to edge, each step changing so many coordinates by one. */
    private static boolean crosses(List<Integer> cells, int size, int changing) {
        Coordinates step = step(cells, size);
        Coordinates margin = margin(cells, size);
        return step.row() * step.row() + step.column() * step.column() == changing
                && (Math.min(margin.row(), margin.column()) < 0 || Math.max(margin.row(), margin.column()) >= size)
                && cells.equals(ray(size, margin.row(), margin.column(), step.row(), step.column()));
    }
}
