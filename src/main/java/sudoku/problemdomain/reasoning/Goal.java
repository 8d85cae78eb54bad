package sudoku.problemdomain.reasoning;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;

/**
 * What a generated puzzle is to be like.
 *
 * @param ceiling the highest rating that it may have
 * @param hardest the techniques of which its hardest step is to be one
 */
public record Goal(int floor, int ceiling, Set<Technique> hardest) {
    /** Beyond this a puzzle needs trial, so a level alone never asks for more. */
    public static final int HARDEST_GENERATED = 84;

    public static final Goal ANY = upTo(Integer.MAX_VALUE);

    /** Any level that can be generated. */
    public static final Goal ANY_LEVEL = upTo(HARDEST_GENERATED);

    public Goal {
        hardest = hardest.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(hardest));
    }

    public static Goal upTo(int ceiling) {
        return new Goal(0, ceiling, EnumSet.allOf(Technique.class));
    }

    public static Goal upTo(int ceiling, Set<Technique> techniques) {
        return new Goal(0, ceiling, techniques);
    }

    public static Goal of(Level level) {
        return new Goal(level.floor(), Math.min(level.ceiling(), HARDEST_GENERATED), EnumSet.allOf(Technique.class));
    }

    /** The part of this goal that lies in a level. */
    public Goal within(Level level) {
        return new Goal(Math.max(floor, level.floor()), Math.min(ceiling, level.ceiling()), hardest);
    }

    /** The part of this goal that lies in a range. */
    public Goal within(RatingRange range) {
        return new Goal(Math.max(floor, range.low()), Math.min(ceiling, range.high()), hardest);
    }

    /** The puzzle as one that was made, unless its rating misses this goal. */
    public Optional<RatedPuzzle> accept(Puzzle puzzle, Grid solution, Optional<Rating> rating) {
        return rating.filter(this::isMetBy).map(met -> new RatedPuzzle(puzzle, Optional.of(solution), rating));
    }

    public boolean isMetBy(Rating rating) {
        return rating.tenths() >= floor && rating.tenths() <= ceiling && hardest.contains(rating.technique());
    }
}
