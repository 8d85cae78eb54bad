package sudoku.drawing;

import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.rules.Shapes;

/** The sides of a grid on which clues stand outside it, and the shapes of those clues. */
public record Margin(boolean left, boolean top, boolean right, boolean bottom) {
    public static final Margin NONE = new Margin(false, false, false, false);

    /** In cells. */
    private static final double WIDTH = 0.8;

    private static final double NUMBER = 0.4;
    private static final double LARGEST_NUMBER = 0.62;
    private static final double SLANTED = 0.34;

    /** For numbers that share a place. */
    private static final double CROWDED = 0.27;

    public static Margin of(List<Clue> clues, int size) {
        List<Coordinates> places = places(clues, size);
        return new Margin(
                places.stream().anyMatch(place -> place.column() < 0),
                places.stream().anyMatch(place -> place.row() < 0),
                places.stream().anyMatch(place -> place.column() >= size),
                places.stream().anyMatch(place -> place.row() >= size));
    }

    /** The square that has the grid and this margin in its middle. */
    public Sketch.Bounds bounds(int size) {
        double width = size + width(left) + width(right);
        double height = size + width(top) + width(bottom);
        double side = Math.max(width, height);
        return new Sketch.Bounds(new Point((width - side) / 2 - width(left), (height - side) / 2 - width(top)), side);
    }

    /** The top left corner of the margin itself. */
    public Point corner() {
        return new Point(-width(left), -width(top));
    }

    /** Where the number of a clue outside the grid stands. */
    public static Point middle(Clue clue, int size) {
        Coordinates place = Shapes.margin(clue.cells(), size);
        Coordinates step = Shapes.step(clue.cells(), size);
        double inward = clue.rule().look() == Look.MARGIN_NUMBER ? 0.08 : 0;
        return new Point(place.column() + 0.5 + inward * step.column(), place.row() + 0.5 + inward * step.row());
    }

    static List<Sketch.Shape> shapes(Clue clue, Layout layout, double least) {
        int size = layout.size();
        Coordinates place = Shapes.margin(clue.cells(), size);
        Coordinates step = Shapes.step(clue.cells(), size);
        boolean crowded = Collections.frequency(places(layout.clues(), size), place) > 1;
        String number = clue.values().get(0).toString();
        Point entry = new Point(place.column() + 0.5 + step.column() / 2.0, place.row() + 0.5 + step.row() / 2.0);
        DoubleFunction<Point> back = far -> entry.plus(-far * step.column(), -far * step.row());
        if (clue.rule().look() == Look.MARGIN_NUMBER) {
            double text = crowded ? CROWDED : Math.max(NUMBER, Math.min(least, LARGEST_NUMBER));
            return List.of(new Sketch.Text(number, back.apply(crowded ? 0.24 : WIDTH / 2 + 0.02), text, Ink.LABEL));
        }
        Point at = back.apply(0.52);
        if (crowded) {
            // Each moves along the margin, toward its own arrow.
            boolean level = place.row() < 0 || place.row() >= size;
            at = level ? at.plus(0.28 * step.column(), 0) : at.plus(0, 0.24 * step.row());
        }
        Segment shaft = new Segment(back.apply(0.07), back.apply(crowded ? 0.24 : 0.28));
        double text = crowded ? CROWDED : Math.max(SLANTED, Math.min(least, 0.48));
        return List.of(
                new Sketch.Text(number, at, text, Ink.LABEL),
                Sketch.Path.of(shaft, Ink.POINTER),
                Lines.head(shaft, 0.1, Ink.POINTER));
    }

    private static List<Coordinates> places(List<Clue> clues, int size) {
        return clues.stream()
                .filter(clue ->
                        clue.rule().look() == Look.MARGIN_NUMBER || clue.rule().look() == Look.MARGIN_ARROW)
                .map(clue -> Shapes.margin(clue.cells(), size))
                .toList();
    }

    private static double width(boolean present) {
        return present ? WIDTH : 0;
    }
}
