package sudoku.drawing;

/** What a shape of a {@link Sketch} is. Each painter has a color for each. Within a layer, later ones cover earlier ones. */
public enum Ink {
    TINT_1(Layer.GROUND, 0, 0),
    TINT_2(Layer.GROUND, 0, 0),
    TINT_3(Layer.GROUND, 0, 0),
    TINT_4(Layer.GROUND, 0, 0),
    TINT_5(Layer.GROUND, 0, 0),
    DIAGONAL(Layer.UNDER, 0.04, 0),
    CELL(Layer.GRID, 0.011, 0),
    CAGE(Layer.GRID, 0.013, 0.055),
    BOX(Layer.GRID, 0.028, 0),
    /** Boxes are where the eye expects them; winding regions need a bolder line. */
    REGION(Layer.GRID, 0.042, 0),
    FRAME(Layer.GRID, 0.028, 0),
    SUM(Layer.GRID, 0, 0),
    NOTE(Layer.DIGITS, 0, 0),
    ENTRY(Layer.DIGITS, 0, 0),
    GIVEN(Layer.DIGITS, 0, 0);

    /** From the bottom up. */
    public enum Layer {
        GROUND,
        UNDER,
        GRID,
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
}
