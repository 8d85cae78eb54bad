package sudoku.drawing;

/** What a shape of a {@link Sketch} is. Each painter has a color for each. Within a layer, later ones cover earlier ones. */
public enum Ink {
    TINT_1(Layer.GROUND, 0, 0),
    TINT_2(Layer.GROUND, 0, 0),
    TINT_3(Layer.GROUND, 0, 0),
    TINT_4(Layer.GROUND, 0, 0),
    TINT_5(Layer.GROUND, 0, 0),
    SHADE(Layer.UNDER, 0, 0),
    PARITY(Layer.UNDER, 0, 0),
    // Broad lines come first, so that a narrow one shows where both take the same way.
    THERMOMETER(Layer.UNDER, 0.3, 0),
    RENBAN(Layer.UNDER, 0.28, 0),
    RENBAN_CORE(Layer.UNDER, 0.2, 0),
    PALINDROME(Layer.UNDER, 0.2, 0),
    WHISPERS(Layer.UNDER, 0.17, 0),
    /** Of a line with a difference of its own. */
    STATED_WHISPERS(Layer.UNDER, 0.17, 0),
    BEAD(Layer.UNDER, 0, 0),
    REGION_SUM(Layer.UNDER, 0.12, 0),
    DIAGONAL(Layer.UNDER, 0.04, 0),
    /** A between line, and the edge of a clone. */
    HAIRLINE(Layer.UNDER, 0.04, 0),
    ARROW(Layer.UNDER, 0.055, 0),
    CHEVRON(Layer.UNDER, 0.032, 0),
    CELL(Layer.GRID, 0.011, 0),
    CAGE(Layer.GRID, 0.013, 0.055),
    BOX(Layer.GRID, 0.028, 0),
    /** Boxes are where the eye expects them; winding regions need a bolder line. */
    REGION(Layer.GRID, 0.042, 0),
    FRAME(Layer.GRID, 0.028, 0),
    SUM(Layer.GRID, 0, 0),
    /** The arrow of a number in the margin. */
    POINTER(Layer.BADGES, 0.03, 0),
    RIM(Layer.BADGES, 0, 0),
    PAPER(Layer.BADGES, 0, 0),
    /** The dots keep their colors in every theme, since the rules name them. */
    WHITE(Layer.BADGES, 0, 0),
    BLACK(Layer.BADGES, 0, 0),
    ON_WHITE(Layer.BADGES, 0, 0),
    ON_BLACK(Layer.BADGES, 0, 0),
    LABEL(Layer.BADGES, 0, 0),
    NOTE(Layer.DIGITS, 0, 0),
    ENTRY(Layer.DIGITS, 0, 0),
    GIVEN(Layer.DIGITS, 0, 0);

    /** From the bottom up. */
    public enum Layer {
        GROUND,
        /** Over a cell's highlight and colors, and under its digits. */
        UNDER,
        GRID,
        /** Over the walls and the selection, where no note is. */
        BADGES,
        DIGITS
    }

    private final Layer layer;
    private final double width;
    private final double dash;

    Ink(Layer layer, double width, double dash) {
        this.layer = layer;
        this.width = width;
        this.dash = dash;
    }

    public Layer layer() {
        return layer;
    }

    /** Of a line, in cells. */
    public double width() {
        return width;
    }

    /** The length of a dash in cells, or 0 for a solid line. */
    public double dash() {
        return dash;
    }

    /** Whether its lines wall in the blocks, and so run on past their ends to meet in square corners. */
    public boolean isWall() {
        return this == BOX || this == REGION || this == FRAME;
    }

    /** Whether its lines go any way, with round ends and bends. The others are ruled along the grid. */
    public boolean isRound() {
        return layer != Layer.GRID && this != DIAGONAL;
    }
}
