package sudoku.problemdomain;

import java.time.LocalDate;

/** Where a game's puzzle came from. */
public sealed interface Origin {
    record Generated() implements Origin {}

    /** Typed in by the player. */
    record Entered() implements Origin {}

    /** Pasted, or read from a file. */
    record Imported() implements Origin {}

    record Daily(LocalDate date) implements Origin {}
}
