package sudoku.problemdomain.game;

import java.time.Duration;
import java.time.Instant;

/** A board that the player kept, and the time on the clock then. */
public record Checkpoint(Instant when, Duration time, Board board) {}
