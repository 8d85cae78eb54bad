package sudoku.userinterface.logic;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.problemdomain.reasoning.Budget;

/** One kind of background work, of which only the newest request counts. An older one is cancelled, and its result dropped. */
public final class Job {
    private static final long NOTICEABLE_NANOS = 200_000_000;

    private final Services services;
    private long startedAt;
    private AtomicBoolean ended = new AtomicBoolean(true);

    public Job(Services services) {
        this.services = services;
    }

    public <T> void start(Function<Budget, T> work, Consumer<T> done) {
        cancel();
        AtomicBoolean mine = new AtomicBoolean();
        ended = mine;
        startedAt = services.nanos().getAsLong();
        services.workers().execute(() -> {
            try {
                T result = work.apply(Budget.standard(mine::get));
                services.ui().execute(() -> {
                    if (!mine.getAndSet(true)) {
                        done.accept(result);
                    }
                });
            } catch (RuntimeException | Error e) {
                mine.set(true);
                throw e;
            }
        });
    }

    public void cancel() {
        ended.set(true);
    }

    public boolean isRunning() {
        return !ended.get();
    }

    /** Whether the work has run for long enough to be worth a word. */
    public boolean isSlow() {
        return isRunning() && services.nanos().getAsLong() - startedAt > NOTICEABLE_NANOS;
    }
}
