package sudoku.persistence;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.storage.Loaded;

/** Adds progress to its file. The file is read and written under a lock, so two windows never lose each other's. Storage thread only. */
final class ProgressFile {
    private static final UUID LOCK = new UUID(0, 0);

    private final SafeFile<Progress> file;
    private final GameLocks locks;
    private Progress unwritten = Progress.NONE;

    /** What went wrong when the file was read in order to add to it, kept until the player can be told. */
    private Optional<Loaded.Trouble> untold = Optional.empty();

    ProgressFile(SafeFile<Progress> file, GameLocks locks) {
        this.file = file;
        this.locks = locks;
    }

    Loaded<Progress> read() {
        Loaded<Progress> stored = file.read();
        Optional<Loaded.Trouble> trouble = stored.trouble().or(() -> untold);
        untold = Optional.empty();
        return new Loaded<>(
                stored.value()
                        .map(unwritten::plus)
                        .or(() -> Optional.of(unwritten).filter(some -> !some.equals(Progress.NONE))),
                trouble);
    }

    void add(Progress more) {
        unwritten = unwritten.plus(more);
    }

    void write() throws IOException {
        if (!locks.acquire(LOCK)) {
            throw new IOException("another window is recording progress");
        }
        try {
            Loaded<Progress> stored = file.read();
            if (stored.trouble().orElse(null) instanceof Loaded.Trouble.Inaccessible fault) {
                throw new IOException(fault.reason());
            }
            untold = stored.trouble().or(() -> untold);
            file.writeUnlessNewer(stored.value().orElse(Progress.NONE).plus(unwritten));
            unwritten = Progress.NONE;
        } finally {
            locks.keepOnly(held -> !held.equals(LOCK));
        }
    }
}
