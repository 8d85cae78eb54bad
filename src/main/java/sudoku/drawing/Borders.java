package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Layout;

/** The lines between and around cells. Edges that continue each other come as one segment. */
public final class Borders {

    /** Something true of a cell, which may lie outside the grid. */
    private interface CellTest {
        boolean at(int row, int column);
    }

    private Borders() {}

    /** The thin lines inside the grid. */
    public static List<Segment> cells(int size) {
        return between(size, cell -> cell);
    }

    /** The thick lines inside the grid. */
    public static List<Segment> blocks(Layout layout) {
        return between(layout.size(), layout.blocks()::get);
    }

    /** The outline of some cells, drawn a little way inside them. */
    public static List<Segment> around(int size, CellSet cells, double inset) {
        CellTest in = (row, column) ->
                Math.min(row, column) >= 0 && Math.max(row, column) < size && cells.contains(row * size + column);
        List<Segment> outline = new ArrayList<>();
        for (int side : new int[] {-1, 1}) {
            outline.addAll(sides(size, in, side, inset));
            sides(size, (down, across) -> in.at(across, down), side, inset)
                    .forEach(edge -> outline.add(edge.transposed()));
        }
        return outline;
    }

    private static List<Segment> between(int size, IntUnaryOperator groupOf) {
        CellTest above = (row, column) ->
                row > 0 && groupOf.applyAsInt(row * size + column) != groupOf.applyAsInt((row - 1) * size + column);
        CellTest left = (column, row) ->
                column > 0 && groupOf.applyAsInt(row * size + column) != groupOf.applyAsInt(row * size + column - 1);
        List<Segment> lines = new ArrayList<>(runs(size, above));
        runs(size, left).forEach(line -> lines.add(line.transposed()));
        return lines;
    }

    /** The top sides (-1) or bottom sides (1). An end stops short at an outer corner, and runs on into an inner one. */
    private static List<Segment> sides(int size, CellTest in, int side, double inset) {
        List<Segment> found = new ArrayList<>();
        for (Segment run : runs(size, (row, column) -> in.at(row, column) && !in.at(row + side, column))) {
            int row = (int) run.from().y();
            int first = (int) run.from().x();
            int end = (int) run.to().x();
            double y = side < 0 ? row + inset : row + 1 - inset;
            found.add(Segment.of(
                    first + (in.at(row, first - 1) ? -inset : inset), y, end + (in.at(row, end) ? inset : -inset), y));
        }
        return found;
    }

    /** The top edges of the cells that pass the test. */
    private static List<Segment> runs(int size, CellTest test) {
        List<Segment> found = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            int start = 0;
            for (int column = 0; column <= size; column++) {
                if (column == size || !test.at(row, column)) {
                    if (column > start) {
                        found.add(Segment.of(start, row, column, row));
                    }
                    start = column + 1;
                }
            }
        }
        return found;
    }
}
