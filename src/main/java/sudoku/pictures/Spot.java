package sudoku.pictures;

/** A place in a picture, in pixels from its top left. */
public record Spot(double x, double y) {
    double distance(Spot other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** Twice the area of the triangle with two others, which is positive if they follow clockwise. */
    double turn(Spot next, Spot last) {
        return (next.x - x) * (last.y - y) - (next.y - y) * (last.x - x);
    }
}
