package sudoku.persistence;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps two windows out of one game. A game is a byte of one shared lock file, chosen by its id. The system frees the
 * bytes of a process however it ends, so there are no stale locks. Only one channel is ever open: closing a second
 * would silently drop the locks of the first.
 */
final class GameLocks {
    private final Path file;
    private final Map<UUID, FileLock> held = new HashMap<>();
    private @Nullable FileChannel channel;

    GameLocks(Path file) {
        this.file = file;
    }

    /** False if another window has the game. Where locking is impossible, as on a read-only disk, play goes on. */
    boolean acquire(UUID id) {
        try {
            FileChannel open = channel();
            if (!held.containsKey(id)) {
                long position = (id.getMostSignificantBits() ^ id.getLeastSignificantBits()) >>> 2;
                FileLock lock = open.tryLock(position, 1, false);
                if (lock == null) {
                    return false;
                }
                held.put(id, lock);
            }
            return true;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    /** Frees every game but those that pass the test. */
    void keepOnly(Predicate<UUID> kept) throws IOException {
        for (Map.Entry<UUID, FileLock> lock : Map.copyOf(held).entrySet()) {
            if (!kept.test(lock.getKey())) {
                held.remove(lock.getKey());
                lock.getValue().release();
            }
        }
    }

    void close() throws IOException {
        held.clear();
        if (channel != null) {
            channel.close();
            channel = null;
        }
    }

    /** Opens the file anew if it was deleted, since other windows can no longer see locks on the old one. */
    private FileChannel channel() throws IOException {
        if (channel == null || Files.notExists(file)) {
            close();
            Files.createDirectories(file.resolveSibling("."));
            channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        }
        return channel;
    }
}
