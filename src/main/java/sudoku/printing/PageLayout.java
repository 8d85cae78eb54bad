package sudoku.printing;

import sudoku.drawing.Point;

/**
 * Where the parts of one page go: a heading, captioned grids, lines of rules, and a foot in the margin. Lengths are in
 * points, from the bottom left.
 */
record PageLayout(double width, double height, int slots, boolean headed, int ruleLines) {
    static final double MARGIN = 42;
    static final double FOOT = 28;
    static final double CAPTION = 16;
    static final double LEADING = 12;
    private static final double HEAD = 34;
    private static final double GAP = 22;

    double room() {
        return width - 2 * MARGIN;
    }

    /** The side of each grid. */
    double side() {
        return Math.min(
                (room() - GAP * (columns() - 1)) / columns(), (depth() - GAP * (rows() - 1)) / rows() - CAPTION);
    }

    /** The top left corner of the nth grid. Its caption is above it. */
    Point corner(int index) {
        double across = spacing(room() - columns() * side(), columns());
        double left = (width - columns() * side() - (columns() - 1) * across) / 2;
        return new Point(
                left + index % columns() * (side() + across),
                top() - CAPTION - Math.floorDiv(index, columns()) * (CAPTION + side() + down()));
    }

    /** Where a line of the rules stands, under so many grids. */
    double ruleBaseline(int grids, int line) {
        return corner(grids - 1).y() - side() - GAP - line * LEADING;
    }

    private int columns() {
        return slots <= 2 ? 1 : slots <= 6 ? 2 : 3;
    }

    private int rows() {
        return slots / columns();
    }

    /** The height that the grids and their captions may take. */
    private double depth() {
        return height - 2 * MARGIN - (headed ? HEAD : 0) - (ruleLines == 0 ? 0 : GAP + (ruleLines - 1) * LEADING);
    }

    private double down() {
        return spacing(depth() - rows() * (side() + CAPTION), rows());
    }

    /** A third of the height that is left over goes above the grids. */
    private double top() {
        double spare = depth() - rows() * (side() + CAPTION) - (rows() - 1) * down();
        return height - MARGIN - (headed ? HEAD : 0) - spare / 3;
    }

    /** Between grids: at least a gap, and more where there is room to share with the edges. */
    private static double spacing(double spare, int count) {
        return Math.max(GAP, spare / (count + 1));
    }
}
