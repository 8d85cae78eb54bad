package sudoku.drawing;

/** A straight line. */
public record Segment(Point from, Point to) {
    static Segment of(double x1, double y1, double x2, double y2) {
        return new Segment(new Point(x1, y1), new Point(x2, y2));
    }

    Segment transposed() {
        return of(from.y(), from.x(), to.y(), to.x());
    }
}
