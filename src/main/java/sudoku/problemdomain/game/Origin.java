package sudoku.problemdomain.game;

import java.time.LocalDate;
import java.util.UUID;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;

/** Where a game's puzzle came from. */
public sealed interface Origin {
    record Generated() implements Origin {}

    /** Generated to have a technique as its hardest step. */
    record Practice(Technique technique) implements Origin {}

    /** Generated to have a rating in a range. */
    record Ranged(RatingRange range) implements Origin {}

    /** Typed in by the player. */
    record Entered() implements Origin {}

    /** Pasted, or read from a file. */
    record Imported() implements Origin {}

    /** The small puzzle on which the rules and the controls are taught. */
    record FirstSteps() implements Origin {}

    record Daily(LocalDate date) implements Origin {}

    /** A puzzle of a collection, counted from 0. */
    record Collected(UUID collection, int index) implements Origin {}
}
