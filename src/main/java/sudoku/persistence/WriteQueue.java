package sudoku.persistence;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The writes that are still to be done: only the newest for each file, and each until it has succeeded. */
final class WriteQueue {
    interface Write {
        void run() throws IOException;
    }

    private final Executor thread;
    private final Map<Object, Write> pending = new LinkedHashMap<>();
    private volatile Consumer<Optional<String>> listener = failure -> {};

    WriteQueue(Executor thread) {
        this.thread = thread;
    }

    void listen(Consumer<Optional<String>> added) {
        listener = added;
    }

    void put(Object key, Write write) {
        synchronized (this) {
            pending.remove(key);
            pending.put(key, write);
        }
        retry();
    }

    void retry() {
        thread.execute(this::drain);
    }

    synchronized boolean holds(Object key) {
        return pending.containsKey(key);
    }

    /** Tries every pending write. Runs on the storage thread. */
    void drain() {
        Map<Object, Write> batch;
        synchronized (this) {
            batch = new LinkedHashMap<>(pending);
        }
        List<String> failures = new ArrayList<>();
        batch.forEach((key, write) -> {
            try {
                write.run();
                done(key, write);
            } catch (IOException e) {
                failures.add(SafeFile.reason(e));
            } catch (RuntimeException e) {
                // A fault in one write must neither go unsaid nor hold up the others.
                failures.add(e.toString());
            }
        });
        if (!batch.isEmpty()) {
            listener.accept(failures.stream().findFirst());
        }
    }

    private synchronized void done(Object key, Write write) {
        pending.remove(key, write);
    }
}
