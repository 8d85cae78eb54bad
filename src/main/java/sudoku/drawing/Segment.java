package sudoku.drawing;

/** A straight line. */
public record Segment(Point from, Point to) {
    public static Segment of(double x1, double y1, double x2, double y2) {
        return new Segment(new Point(x1, y1), new Point(x2, y2));
    }

    public double length() {
        return Math.hypot(to.x() - from.x(), to.y() - from.y());
    }

    /** The point at a distance from the start, toward the end. */
    Point at(double distance) {
        double share = distance / length();
        return new Point(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
    }

    /** A point moved square to this line, to its left. */
    Point beside(Point point, double distance) {
        double share = distance / length();
        return new Point(point.x() + share * (to.y() - from.y()), point.y() - share * (to.x() - from.x()));
    }

    /** How far a point is from the nearest point of this. */
    double distance(Point point) {
        double along = (point.x() - from.x()) * (to.x() - from.x()) + (point.y() - from.y()) * (to.y() - from.y());
        return new Segment(along <= 0 ? from : at(Math.min(length(), along / length())), point).length();
    }

    Segment transposed() {
        return of(from.y(), from.x(), to.y(), to.x());
    }
}
