package sudoku.userinterface.logic;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.problemdomain.Budget;

/** One kind of background work, of which only the newest request counts. An older one is cancelled, and its result dropped. */
public final class Job {
    private final Services services;
    private AtomicBoolean ended = new AtomicBoolean(true);

    public Job(Services services) {
        this.services = services;
    }

    public <T> void start(Function<Budget, T> work, Consumer<T> done) {
        cancel();
        AtomicBoolean mine = new AtomicBoolean();
        ended = mine;
        services.workers().execute(() -> {
            try {
                T result = work.apply(Budget.STANDARD.cancelledWhen(mine::get));
                services.ui().execute(() -> {
                    if (!mine.getAndSet(true)) {
                        done.accept(result);
                    }
                });
            } catch (RuntimeException e) {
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
}
