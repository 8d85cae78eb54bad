package sudoku.drawing;

import java.util.List;

/**
 * A curve from the rim of one round mark to the rim of another. It bends so as to pass beside the notes in between, which
 * lie in a straight line with its ends.
 *
 * @param bend the control point of a quadratic curve
 * @param head the corners of a triangle
 */
public record Arrow(Point start, Point bend, Point end, List<Point> head) {
    /** From center to center, for marks of a radius in cells of a size. */
    public static Arrow along(Segment span, double radius, double cell) {
        double length = span.length();
        // Neighbors in one cell leave no room between them, so their arrow loops out to the side.
        double bulge = length < 4 * radius ? 3 * radius : Math.min(0.55 * cell, 0.2 * length);
        Point bend = span.beside(span.at(length / 2), bulge);
        Segment arrival = new Segment(span.to(), bend);
        double headLength = 0.65 * radius;
        Point neck = arrival.at(radius + headLength);
        return new Arrow(
                new Segment(span.from(), bend).at(radius),
                bend,
                neck,
                List.of(
                        arrival.at(radius),
                        arrival.beside(neck, headLength / 2),
                        arrival.beside(neck, -headLength / 2)));
    }
}
