package sudoku.problemdomain.reasoning;

import java.util.function.BooleanSupplier;

/**
 * How much a search may do. It counts nodes, not seconds, so the same question gets the same answer on any machine.
 * {@code cancelled} is polled from the searching thread.
 */
public record Budget(long nodes, BooleanSupplier cancelled) {
    /** Far more than any known 9x9 or 16x16 puzzle needs. */
    public static final Budget STANDARD = new Budget(5_000_000, () -> false);

    public Budget cancelledWhen(BooleanSupplier condition) {
        return new Budget(nodes, condition);
    }

    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }
}
