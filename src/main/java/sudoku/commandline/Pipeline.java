package sudoku.commandline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs tasks on several threads and delivers their results in order, on the caller's, holding only a few at a time. */
final class Pipeline<T> implements AutoCloseable {
    private static final int AHEAD_PER_THREAD = 32;

    private final @Nullable ExecutorService workers;
    private final int capacity;
    private final Consumer<T> sink;
    private final Deque<CompletableFuture<T>> running = new ArrayDeque<>();

    Pipeline(int threads, Consumer<T> sink) {
        this.workers = threads > 1 ? Executors.newFixedThreadPool(threads) : null;
        this.capacity = threads * AHEAD_PER_THREAD;
        this.sink = sink;
    }

    void submit(Supplier<T> task) {
        if (workers == null) {
            sink.accept(task.get());
            return;
        }
        running.add(CompletableFuture.supplyAsync(task, workers));
        while (running.size() >= capacity
                || (!running.isEmpty() && running.getFirst().isDone())) {
            sink.accept(running.remove().join());
        }
    }

    /** Waits for everything submitted so far. */
    void drain() {
        while (!running.isEmpty()) {
            deliverNext();
        }
    }

    /** Waits for the oldest task that has not been delivered. Returns whether there was one. */
    boolean deliverNext() {
        boolean any = !running.isEmpty();
        if (any) {
            sink.accept(running.remove().join());
        }
        return any;
    }

    /** Whether results are no longer wanted. Tasks may ask from their own threads. */
    boolean isClosed() {
        return workers != null && workers.isShutdown();
    }

    @Override
    public void close() {
        if (workers != null) {
            workers.shutdownNow();
        }
    }
}
