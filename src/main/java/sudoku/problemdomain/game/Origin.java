package sudoku.problemdomain.game;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.UUID;
import sudoku.problemdomain.reasoning.Level;

/** Where a game's puzzle came from. */
public sealed interface Origin {
    record Generated() implements Origin {}

    /** Typed in by the player. */
    record Entered() implements Origin {}

    /** Pasted, or read from a file. */
    record Imported() implements Origin {}

    /** The small puzzle on which the rules and the controls are taught. */
    record FirstSteps() implements Origin {}

    record Daily(LocalDate date) implements Origin {
        /** The id of the day's game of a level, so that opening it again resumes it. */
        public UUID gameId(Level level) {
            return UUID.nameUUIDFromBytes(("daily " + date + " " + level.id()).getBytes(StandardCharsets.UTF_8));
        }
    }

    /** A puzzle of a collection, counted from 0. */
    record Collected(UUID collection, int index) implements Origin {}
}
