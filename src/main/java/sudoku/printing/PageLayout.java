package sudoku.printing;

import sudoku.drawing.Point;

/** Where the grids of one page go. Lengths are in points, from the bottom left. */
record PageLayout(double width, double height, int perPage) {
    static final double MARGIN = 42;
    static final double CAPTION = 26;
    private static final double HEADER = 22;
    private static final double GAP = 26;

    int columns() {
        return perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
    }

    /** The side of each grid. */
    double side() {
        return Math.min((width - 2 * MARGIN - GAP * (columns() - 1)) / columns(), slotHeight() - CAPTION - GAP / 3);
    }

    /** The top left corner of the nth grid. */
    Point corner(int index) {
        double pitch = (width - 2 * MARGIN + GAP) / columns();
        return new Point(
                MARGIN + index % columns() * pitch + (pitch - GAP - side()) / 2,
                height
                        - MARGIN
                        - HEADER
                        - Math.floorDiv(index, columns()) * slotHeight()
                        - (slotHeight() - side() - CAPTION) / 3);
    }

    private double slotHeight() {
        return (height - 2 * MARGIN - HEADER) * columns() / perPage;
    }
}
