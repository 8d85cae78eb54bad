package sudoku.userinterface.logic.play;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Measures play between ticks. It never looks at the time of day, so setting that changes nothing. */
final class Stopwatch {
    /** Ticks come several times a second. A much longer gap means that the machine slept, and nobody played. */
    private static final long LONGEST_LAP_MILLIS = 3_000;

    private final LongSupplier nanos;
    private long lastMillis;

    Stopwatch(LongSupplier nanos) {
        this.nanos = nanos;
        lastMillis = millis();
    }

    /** The time since the last lap. */
    Duration lap() {
        long now = millis();
        long gap = now - lastMillis;
        lastMillis = now;
        return Duration.ofMillis(gap > LONGEST_LAP_MILLIS ? 0 : gap);
    }

    private long millis() {
        return Math.floorDiv(nanos.getAsLong(), 1_000_000);
    }
}
