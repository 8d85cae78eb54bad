package sudoku.persistence;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.storage.SaveFailure;
import sudoku.problemdomain.storage.Stored;

/**
 * The store's work in the order that matters. Writes are kept, only the newest for each file, until they have succeeded. The
 * urgent one, the game in play, goes before every other write and every read, whenever those were asked for.
 */
final class WriteQueue {
    /** Puts something on the disk. */
    interface Write {
        void run() throws IOException;
    }

    private static final class Pending {
        final Stored what;
        final Write write;
        boolean due = true;
        Optional<SaveFailure> failure;

        Pending(Stored what, Write write, Optional<SaveFailure> failure) {
            this.what = what;
            this.write = write;
            this.failure = failure;
        }
    }

    private final Executor thread;
    private final Map<Object, Pending> pending = new LinkedHashMap<>();
    private @Nullable Object urgent;
    private volatile Consumer<Optional<SaveFailure>> listener = failure -> {};

    WriteQueue(Executor thread) {
        this.thread = thread;
    }

    void listen(Consumer<Optional<SaveFailure>> added) {
        listener = added;
    }

    /** Names the key whose write goes first from now on. */
    synchronized void prefer(Object key) {
        urgent = key;
    }

    void put(Object key, Stored what, Write write) {
        synchronized (this) {
            // A failure stands until a write succeeds, or its notice would flicker with each move.
            Pending replaced = pending.remove(key);
            pending.put(key, new Pending(what, write, replaced == null ? Optional.empty() : replaced.failure));
        }
        retry();
    }

    void retry() {
        synchronized (this) {
            pending.values().forEach(each -> each.due = true);
        }
        thread.execute(() -> writeAll(false));
    }

    /** Runs a task that is no write, after the writes that were asked for before it. */
    void execute(Runnable task) {
        thread.execute(() -> {
            writeAll(true);
            task.run();
        });
    }

    synchronized boolean holds(Object key) {
        return pending.containsKey(key);
    }

    private void writeAll(boolean urgentOnly) {
        for (Optional<Pending> next = take(urgentOnly); next.isPresent(); next = take(urgentOnly)) {
            Pending tried = next.get();
            Optional<SaveFailure> failure = Attempts.orElse(
                    () -> {
                        tried.write.run();
                        return Optional.empty();
                    },
                    reason -> Optional.of(new SaveFailure(tried.what, reason)));
            listener.accept(finish(tried, failure));
        }
    }

    private synchronized Optional<Pending> take(boolean urgentOnly) {
        Optional<Pending> next = Stream.concat(
                        Stream.ofNullable(pending.get(urgent)), urgentOnly ? Stream.empty() : pending.values().stream())
                .filter(each -> each.due)
                .findFirst();
        next.ifPresent(taken -> taken.due = false);
        return next;
    }

    /** Returns the failure that matters most of those that still stand. */
    private synchronized Optional<SaveFailure> finish(Pending tried, Optional<SaveFailure> failure) {
        tried.failure = failure;
        if (failure.isEmpty()) {
            pending.values().remove(tried);
        }
        return pending.values().stream()
                .flatMap(each -> each.failure.stream())
                .min(Comparator.comparing(SaveFailure::what));
    }
}
