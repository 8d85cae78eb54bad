package sudoku.persistence;

import java.io.IOException;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.storage.Loaded;
import sudoku.problemdomain.text.Message;

/** Adds progress to its file. The file is read and written under a lock, so two windows never lose each other's. Storage thread only, but for adding. */
final class ProgressFile {
    private static final UUID LOCK = new UUID(0, 0);

    private final SafeFile<Progress> file;
    private final GameLocks locks;
    private final Queue<Progress> arriving = new ConcurrentLinkedQueue<>();
    private Progress unwritten = Progress.NONE;

    /** What went wrong when the file was read in order to add to it, kept until the player can be told. */
    private Optional<Loaded.Trouble> untold = Optional.empty();

    ProgressFile(SafeFile<Progress> file, GameLocks locks) {
        this.file = file;
        this.locks = locks;
    }

    Loaded<Progress> read() throws IOException {
        takeArrivals();
        Loaded<Progress> stored = file.read();
        Optional<Loaded.Trouble> trouble = stored.trouble().or(() -> untold);
        untold = Optional.empty();
        return new Loaded<>(
                stored.value()
                        .map(unwritten::plus)
                        .or(() -> Optional.of(unwritten).filter(some -> !some.equals(Progress.NONE))),
                trouble);
    }

    /** It may be called on any thread. */
    void add(Progress more) {
        arriving.add(more);
    }

    void write() throws IOException {
        if (!locks.acquire(LOCK)) {
            throw new WriteRefusedException(Message.of("disk.in-use"));
        }
        try {
            Loaded<Progress> stored = file.read();

            untold = stored.trouble().or(() -> untold);
            takeArrivals();
            file.write(stored.value().orElse(Progress.NONE).plus(unwritten));
            unwritten = Progress.NONE;
        } finally {
            locks.keepOnly(held -> !held.equals(LOCK));
        }
    }

    private void takeArrivals() {
        while (!arriving.isEmpty()) {
            unwritten = unwritten.plus(arriving.remove());
        }
    }
}
