package sudoku.problemdomain.reasoning;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * How much a piece of work may do, and whether it is still wanted. It counts work, not seconds, so the same question gets the
 * same answer on any machine. The unit is one look at a cell or a candidate. Whatever is given a budget draws on it, so a loop
 * of searches is bounded as a whole. It belongs to one thread, which also polls the cancel.
 */
public final class Budget {
    /** About what a desktop computer does in a second. */
    public static final long SECOND = 300_000_000;

    /** Several times what rating the hardest known puzzles takes. */
    private static final long STANDARD = 60 * SECOND;

    private final @Nullable Budget whole;
    private final BooleanSupplier cancelled;
    private final long guesses;
    private final long allowed;
    private long spent;

    private Budget(@Nullable Budget whole, long allowed, long guesses, BooleanSupplier cancelled) {
        this.whole = whole;
        this.allowed = allowed;
        this.guesses = guesses;
        this.cancelled = cancelled;
    }

    public static Budget standard() {
        return standard(() -> false);
    }

    public static Budget standard(BooleanSupplier cancelled) {
        return of(STANDARD, cancelled);
    }

    public static Budget of(long work, BooleanSupplier cancelled) {
        return new Budget(null, work, Long.MAX_VALUE, cancelled);
    }

    /** A part of what is left. What it spends is spent here too. */
    public Budget limitedTo(long work) {
        return new Budget(this, Math.min(work, allowed - spent), guesses, cancelled);
    }

    /** All that is left, for searches that each give up after so many guesses. */
    public Budget withGuesses(long most) {
        return new Budget(this, allowed - spent, Math.min(most, guesses), cancelled);
    }

    /** A standard budget with the same cancel, for the next puzzle of many. */
    public Budget renewed() {
        return standard(cancelled);
    }

    public long guesses() {
        return guesses;
    }

    public long spent() {
        return spent;
    }

    public void spend(long work) {
        for (Budget each = this; each != null; each = each.whole) {
            each.spent += work;
        }
    }

    /** Whether work must stop: none is left, or it was cancelled. */
    public boolean isSpent() {
        return spent >= allowed || (whole == null ? isCancelled() : whole.isSpent());
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }
}
