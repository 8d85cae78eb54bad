package sudoku.problemdomain.game;

import java.time.Duration;
import java.time.Instant;

/** The first time that a game was won. Winning it again after a restart changes nothing here. */
public record Win(Instant when, Duration time, Help help) {}
