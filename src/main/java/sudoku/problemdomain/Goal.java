package sudoku.problemdomain;

import java.util.Set;

/**
 * What a generated puzzle is to be like.
 *
 * @param ceiling the highest rating that it may have
 * @param hardest the techniques of which its hardest step is to be one
 */
public record Goal(int floor, int ceiling, Set<Technique> hardest) {
    /** Beyond this a puzzle needs trial, and is no pleasure. */
    public static final int HARDEST_GENERATED = 84;

    public Goal {
        hardest = Set.copyOf(hardest);
    }

    public static Goal of(Level level) {
        return new Goal(level.floor(), Math.min(level.ceiling(), HARDEST_GENERATED), Set.of(Technique.values()));
    }

    public boolean isMetBy(Rating rating) {
        return rating.tenths() >= floor && rating.tenths() <= ceiling && hardest.contains(rating.technique());
    }
}
