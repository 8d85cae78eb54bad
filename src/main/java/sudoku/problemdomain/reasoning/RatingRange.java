package sudoku.problemdomain.reasoning;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** The ratings from one to another, ends included, in tenths of a point. */
public record RatingRange(int low, int high) {
    /** The highest rating that can be asked of the generator. */
    public static final int HIGHEST = 90;

    public static final RatingRange MASTER = new RatingRange(Level.MASTER.floor(), HIGHEST);

    private static final Pattern FORM = Pattern.compile("([0-9]{1,2}(?:\\.[0-9])?)(?:-([0-9]{1,2}(?:\\.[0-9])?))?");

    public RatingRange {
        if (low < 0 || low > high) {
            throw new IllegalArgumentException("No ratings run from " + low + " to " + high);
        }
    }

    /** Reads {@code 7.5-8.5}, or one rating alone. Empty for anything else. */
    public static Optional<RatingRange> parse(String text) {
        Matcher ends = FORM.matcher(text);
        if (!ends.matches()) {
            return Optional.empty();
        }
        int low = tenths(ends.group(1));
        int high = ends.group(2) == null ? low : tenths(ends.group(2));
        return low <= high ? Optional.of(new RatingRange(low, high)) : Optional.empty();
    }

    public static BigDecimal points(int tenths) {
        return BigDecimal.valueOf(tenths, 1);
    }

    /** As {@link #parse} reads it. */
    public String text() {
        return points(low) + "-" + points(high);
    }

    public Message title() {
        return Message.of(
                low == high ? "rating.one" : "rating.range", Term.decimal(points(low)), Term.decimal(points(high)));
    }

    /** The high end gives way if it must. */
    public RatingRange withLow(int tenths) {
        return new RatingRange(tenths, Math.max(tenths, high));
    }

    /** The low end gives way if it must. */
    public RatingRange withHigh(int tenths) {
        return new RatingRange(Math.min(low, tenths), tenths);
    }

    private static int tenths(String points) {
        return new BigDecimal(points).movePointRight(1).intValueExact();
    }
}
