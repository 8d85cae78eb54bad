package sudoku.computationlogic.coaching;

import java.time.Duration;
import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.reasoning.Technique;

/**
 * A move of a finished game that is worth a second look.
 *
 * @param move its index in the history
 * @param waited how long no cell had been filled before it
 * @param advice what the coach would have said just before it
 * @param whyNot for a mistake, why it was one
 */
public record ReviewedMove(
        Kind kind, int move, Candidate entry, Duration waited, Advice advice, Optional<WhyNot> whyNot) {
    public enum Kind {
        /** It ended one of the longest waits. */
        STALL,
        MISTAKE,
        /** It was right, but the simpler techniques did not yet prove it. */
        LEAP
    }

    /** The technique that would have moved things on. */
    public Optional<Technique> missed() {
        return advice instanceof Advice.Next next ? Optional.of(next.step().technique()) : Optional.empty();
    }
}
