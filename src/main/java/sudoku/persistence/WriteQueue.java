package sudoku.persistence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.storage.SaveFailure;
import sudoku.problemdomain.storage.Stored;

/**
 * The store's work in the order that matters. A read sees the writes asked for before it, and none asked for after. Between two
 * reads only the newest write for each file is kept, and it is kept until it has succeeded. The urgent one, the game in play,
 * goes before every other write and every read, whenever those were asked for.
 */
final class WriteQueue {
    /** Puts something on the disk. */
    interface Write {
        void run() throws IOException;
    }

    private static final class Pending {
        final Object key;
        final long turn;
        final Stored what;
        final Write write;
        boolean due = true;
        Optional<SaveFailure> failure;

        Pending(Object key, long turn, Stored what, Write write, Optional<SaveFailure> failure) {
            this.key = key;
            this.turn = turn;
            this.what = what;
            this.write = write;
            this.failure = failure;
        }
    }

    private final Executor thread;

    /** Oldest first. */
    private final List<Pending> pending = new ArrayList<>();

    /** The number that requests get now. Each read ends a turn. */
    private long turn;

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
            Optional<SaveFailure> standing = newest(key).flatMap(earlier -> earlier.failure);
            pending.removeIf(each -> each.turn == turn && each.key.equals(key));
            pending.add(new Pending(key, turn, what, write, standing));
        }
        retry();
    }

    void retry() {
        long own;
        synchronized (this) {
            pending.forEach(each -> each.due = true);
            own = turn;
        }
        thread.execute(() -> writeUpTo(own));
    }

    /** Runs a task that is no write, after the writes that were asked for before it. */
    void execute(Runnable task) {
        long own;
        synchronized (this) {
            own = turn++;
        }
        thread.execute(() -> {
            writeUpTo(own);
            task.run();
        });
    }

    synchronized boolean holds(Object key) {
        return newest(key).isPresent();
    }

    private void writeUpTo(long last) {
        for (Optional<Pending> next = take(last); next.isPresent(); next = take(last)) {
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

    private synchronized Optional<Pending> take(long last) {
        Optional<Pending> next = Optional.ofNullable(urgent)
                .flatMap(this::newest)
                .filter(each -> each.due)
                .or(() -> pending.stream()
                        .filter(each -> each.due && each.turn <= last)
                        .findFirst());
        next.ifPresent(taken -> {
            taken.due = false;
            // An older version that failed, or was overtaken, must never land on top of this one.
            pending.removeIf(each -> each.turn < taken.turn && each.key.equals(taken.key));
        });
        return next;
    }

    private Optional<Pending> newest(Object key) {
        return pending.stream().filter(each -> each.key.equals(key)).reduce((older, newer) -> newer);
    }

    /** Returns the failure that matters most of those that still stand. */
    private synchronized Optional<SaveFailure> finish(Pending tried, Optional<SaveFailure> failure) {
        tried.failure = failure;
        if (failure.isEmpty()) {
            pending.remove(tried);
        }
        return pending.stream().flatMap(each -> each.failure.stream()).min(Comparator.comparing(SaveFailure::what));
    }
}
