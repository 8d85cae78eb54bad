package sudoku.problemdomain.reasoning;

import java.math.BigDecimal;

/** A technique and how hard this use of it is, in tenths of a point. A puzzle's rating is its hardest step's. */
public record Rating(Technique technique, int tenths) {
    /** What a puzzle with nothing left to do is rated. */
    public static final Rating LOWEST = new Rating(Technique.FULL_HOUSE, 10);

    public Level level() {
        return Level.of(tenths);
    }

    public BigDecimal points() {
        return BigDecimal.valueOf(tenths, 1);
    }

    /** The harder of the two; this one if they are equal. */
    public Rating max(Rating other) {
        return other.tenths > tenths ? other : this;
    }
}
