package sudoku.problemdomain.reasoning;

import java.util.Arrays;
import sudoku.problemdomain.text.Ids;

/** A band of ratings. Ratings are in tenths of a point on Sudoku Explainer's scale. */
public enum Level {
    EASY(14),
    MEDIUM(24),
    HARD(39),
    EXPERT(64),
    MASTER(Integer.MAX_VALUE);

    private final int ceiling;

    Level(int ceiling) {
        this.ceiling = ceiling;
    }

    public static Level of(int tenths) {
        return Arrays.stream(values())
                .filter(level -> tenths <= level.ceiling)
                .findFirst()
                .orElseThrow();
    }

    /** The highest rating in the band. */
    public int ceiling() {
        return ceiling;
    }

    /** The lowest rating in the band. */
    public int floor() {
        return Arrays.stream(values())
                .filter(level -> level.ceiling < ceiling)
                .mapToInt(level -> level.ceiling + 1)
                .max()
                .orElse(0);
    }

    public String id() {
        return Ids.of(this);
    }
}
