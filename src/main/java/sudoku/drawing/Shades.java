package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;

/** The clues that shade their cells. */
final class Shades {
    /** How far inside its cells a region's shade stops, which keeps two that touch apart. */
    private static final double INSET = 0.05;

    private static final double CIRCLE = 0.38;
    private static final double SQUARE = 0.72;

    /** A chevron lies between these distances from the middle of its cell. */
    private static final double NEAR = 0.38;

    private static final double FAR = 0.455;

    private Shades() {}

    static Sketch.Shape region(CellSet cells, int size) {
        List<List<Point>> boxes = new ArrayList<>();
        for (int cell : cells) {
            boolean right = cell % size < size - 1 && cells.contains(cell + 1);
            boolean down = cell / size < size - 1 && cells.contains(cell + size);
            boolean both = right && down && cells.contains(cell + size + 1);
            Point corner = Point.corner(cell, size).plus(INSET, INSET);
            boxes.add(Sketch.Area.box(corner, (right ? 2 : 1) - 2 * INSET, (both ? 2 : 1) - 2 * INSET));
            if (down && !both) {
                boxes.add(Sketch.Area.box(corner, 1 - 2 * INSET, 2 - 2 * INSET));
            }
        }
        return new Sketch.Area(boxes, Ink.SHADE);
    }

    /** Each has an edge, which an extra region has not. */
    static List<Sketch.Shape> twins(Clue clue, int size) {
        List<Sketch.Shape> shapes = new ArrayList<>();
        for (CellSet cells : halves(clue)) {
            shapes.add(region(cells, size));
            Borders.around(size, cells, INSET).forEach(edge -> shapes.add(Sketch.Path.of(edge, Ink.HAIRLINE)));
        }
        return shapes;
    }

    static List<CellSet> halves(Clue twins) {
        int half = twins.cells().size() / 2;
        return Stream.of(0, half)
                .map(from -> CellSet.of(twins.cells().stream()
                        .skip(from)
                        .limit(half)
                        .mapToInt(Integer::intValue)
                        .toArray()))
                .toList();
    }

    static Sketch.Shape circle(Clue clue, int size) {
        return new Sketch.Disc(Point.among(clue.cells(), size), CIRCLE, Ink.PARITY);
    }

    static Sketch.Shape square(Clue clue, int size) {
        Point corner = Point.among(clue.cells(), size).plus(-SQUARE / 2, -SQUARE / 2);
        return new Sketch.Area(List.of(Sketch.Area.box(corner, SQUARE, SQUARE)), Ink.PARITY);
    }

    /** A chevron on each side that is compared points to the smaller digit. Where a badge would hide it, two flank that. */
    static List<Sketch.Shape> extreme(Clue clue, Layout layout, Badges badges) {
        int size = layout.size();
        int cell = clue.cells().get(0);
        CellSet alike = layout.cluesOf(clue.rule()).stream().map(Clue::cellSet).reduce(CellSet.NONE, CellSet::or);
        boolean outward = clue.rule().look() == Look.MAXIMUM;
        List<Sketch.Shape> shapes = new ArrayList<>();
        shapes.add(new Sketch.Area(List.of(Sketch.Area.box(Point.corner(cell, size), 1, 1)), Ink.SHADE));
        for (int neighbor : clue.cellSet().neighbors(size).minus(alike)) {
            Segment out = new Segment(Point.middle(cell, size), Point.middle(neighbor, size));
            for (double aside : badges.isAt(out.at(0.5)) ? List.of(-0.25, 0.25) : List.of(0.0)) {
                Point base = out.at(outward ? NEAR : FAR);
                shapes.add(new Sketch.Path(
                        List.of(
                                out.beside(base, aside - 0.09),
                                out.beside(out.at(outward ? FAR : NEAR), aside),
                                out.beside(base, aside + 0.09)),
                        Ink.CHEVRON));
            }
        }
        return shapes;
    }
}
