package sudoku.userinterface;

import java.util.stream.Stream;

/** What a click on a note, or a digit key, draws. */
public enum Marker {
    NONE(0),
    CIRCLE(1),
    SQUARE(2),
    DIAMOND(3),
    SHIELD(4),
    STRONG(0),
    WEAK(0);

    private final int paint;

    Marker(int paint) {
        this.paint = paint;
    }

    /** The number of its dot's paint, or 0 if it draws no dot. */
    public int paint() {
        return paint;
    }

    public boolean links() {
        return this == STRONG || this == WEAK;
    }

    /** Each dot in turn, and then none. */
    public Marker nextDot() {
        return Stream.of(values())
                .filter(other -> other.paint == paint + 1)
                .findFirst()
                .orElse(NONE);
    }
}
