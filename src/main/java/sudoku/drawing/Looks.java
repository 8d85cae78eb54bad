package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Look;

/** Turns a clue into shapes, by its rule's {@link Look}. */
final class Looks {

    /** How far inside its cells an outline runs. */
    private static final double INSET = 0.075;

    /** The usual size of an outline's value. */
    private static final double VALUE = 0.21;

    private Looks() {}

    /** No text is smaller than {@code least}, in cells. */
    static List<Sketch.Shape> of(Clue clue, int size, double least) {
        return switch (clue.rule().look()) {
            case FALLING_LINE -> List.of(Sketch.Path.of(Segment.of(0, 0, size, size), Ink.DIAGONAL));
            case RISING_LINE -> List.of(Sketch.Path.of(Segment.of(0, size, size, 0), Ink.DIAGONAL));
case OUTLINE -> outline(clue, size, least);
 default -> List.of();
        };
    }

    /** An outline's value, in the strip at the top of its first cell that notes leave free. */
    static Sketch.Text value(Clue clue, int size, double least) {
        String text = clue.values().stream().map(String::valueOf).collect(Collectors.joining(" "));
        int cell = clue.cellSet().first();
        double zoom = Math.max(1, least / VALUE);
        return new Sketch.Text(
                text,
                new Point(
                        cell % size + 0.055 + 0.066 * zoom * text.length(),
                        Math.floorDiv(cell, size) + INSET * (1 + zoom)),
                VALUE * zoom,
                Ink.SUM);
    }

    /** It has a gap at its first corner for the value. */
    private static List<Sketch.Shape> outline(Clue clue, int size, double least) {
        Sketch.Text value = value(clue, size, least);
        Point corner = new Point(
                Math.floor(value.center().x()) + INSET,
                Math.floor(value.center().y()) + INSET);
        List<Sketch.Shape> shapes = new ArrayList<>(List.of(value));
        for (Segment edge : Borders.around(size, clue.cellSet(), INSET)) {
            double gap =
                    edge.from().y() == edge.to().y() ? 2 * (value.center().x() - corner.x()) + INSET / 2 : value.size();
            boolean first = new Segment(edge.from(), corner).length() < INSET / 2;
            shapes.add(Sketch.Path.of(first ? new Segment(edge.at(gap), edge.to()) : edge, Ink.CAGE));
        }
        return shapes;
    }
}
