package sudoku.problemdomain.text;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;

/** Cells as players write them, in any language. */
public final class Shorthand {
    private static final int MOST_IN_ONE_FIGURE = 9;

    private Shorthand() {}

    /** Such as r2c3, or r2c35 for two cells of a row. Where a line's number can have two figures, each cell stands alone. */
    public static List<String> groups(Geometry geometry, CellSet cells) {
        boolean joined = geometry.size() <= MOST_IN_ONE_FIGURE;
        List<Coordinates> places =
                cells.stream().mapToObj(geometry::coordinates).toList();
        Collection<List<Coordinates>> byRow = grouped(places, joined ? Coordinates::row : geometry::index);
        Collection<List<Coordinates>> byColumn = grouped(places, joined ? Coordinates::column : geometry::index);
        return (byColumn.size() < byRow.size() ? byColumn : byRow)
                .stream()
                        .map(group ->
                                "r" + numbers(group, Coordinates::row) + "c" + numbers(group, Coordinates::column))
                        .toList();
    }

    private static Collection<List<Coordinates>> grouped(List<Coordinates> places, Function<Coordinates, Integer> key) {
        return places.stream()
                .collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()))
                .values();
    }

    private static String numbers(List<Coordinates> group, ToIntFunction<Coordinates> line) {
        return group.stream()
                .mapToInt(line)
                .distinct()
                .mapToObj(number -> Integer.toString(number + 1))
                .collect(Collectors.joining());
    }
}
