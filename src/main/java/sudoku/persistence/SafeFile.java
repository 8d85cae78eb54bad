package sudoku.persistence;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.storage.Loaded;

/**
 * One stored value that survives being killed at any moment. A write goes to {@code NAME.new} and is forced to disk;
 * then {@code NAME} becomes {@code NAME.old}, and {@code NAME.new} becomes {@code NAME}. At every point at least one of
 * the three is whole, and a write counts once {@code NAME} has moved.
 */
final class SafeFile<T> {
    private static final long LARGEST = 512L << 20;

    private final Path current;
    private final Path incoming;
    private final Path previous;
    private final Path damagedFolder;
    private final Codec<T, ?> codec;

    SafeFile(Path path, Path damagedFolder, Codec<T, ?> codec) {
        this.current = path;
        this.incoming = path.resolveSibling(path.getFileName() + ".new");
        this.previous = path.resolveSibling(path.getFileName() + ".old");
        this.damagedFolder = damagedFolder;
        this.codec = codec;
    }

    Loaded<T> read() {
        Optional<Loaded.Trouble> trouble = Optional.empty();
        try {
            for (Path copy : List.of(current, incoming, previous)) {
                if (Files.notExists(copy)) {
                    continue;
                }
                Optional<Envelope> envelope = envelope(copy);
                if (isNewer(envelope)) {
                    return Loaded.failed(new Loaded.Trouble.TooNew(copy));
                }
                Optional<T> value = envelope.flatMap(codec::decode);
                if (value.isPresent()) {
                    return new Loaded<>(value, trouble);
                }
                // Half a file under this name is only a write that was cut short.
                if (!copy.equals(incoming)) {
                    Loaded.Trouble damaged = new Loaded.Trouble.Damaged(setAsideIfPossible(copy));
                    trouble = Optional.of(trouble.orElse(damaged));
                }
            }
            return new Loaded<>(Optional.empty(), trouble);
        } catch (IOException e) {
            return Loaded.failed(new Loaded.Trouble.Inaccessible(reason(e)));
        } catch (RuntimeException | OutOfMemoryError e) {
            // Whoever asked is waiting for an answer, and at the start there is no window until it comes.
            return Loaded.failed(new Loaded.Trouble.Inaccessible(e.toString()));
        }
    }

    /** For what play can do without. The player heard of the newer file when it was read. */
    void writeUnlessNewer(T value) throws IOException {
        if (Files.notExists(current) || !isNewer(envelope(current))) {
            write(value);
        }
    }

    void write(T value) throws IOException {
        Files.createDirectories(current.resolveSibling("."));
        if (Files.notExists(current)
                && Files.exists(incoming)
                && envelope(incoming).isPresent()) {
            // The last write was cut short between its two moves, so this is the only copy of what it wrote.
            Files.move(incoming, current, StandardCopyOption.ATOMIC_MOVE);
        }
        if (Files.exists(current)) {
            Optional<Envelope> existing = envelope(current);
            if (isNewer(existing)) {
                throw new FileSystemException(current.toString(), null, "written by a newer version");
            }
            if (existing.isEmpty()) {
                setAside(current);
            }
        }
        try (FileChannel out = FileChannel.open(
                incoming, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
            Channels.newOutputStream(out).write(codec.encode(value));
            out.force(true);
        }
        if (Files.exists(current)) {
            Files.move(current, previous, StandardCopyOption.ATOMIC_MOVE);
        }
        Files.move(incoming, current, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The older copies go first, so that a deletion cut short never brings one of them back. */
    void delete() throws IOException {
        for (Path copy : List.of(previous, incoming, current)) {
            Files.deleteIfExists(copy);
        }
    }

    /** What went wrong, in the system's words. Some exceptions say it only by their class. */
    static String reason(IOException fault) {
        String message = String.valueOf(fault.getMessage());
        if (fault instanceof AccessDeniedException) {
            return message + ": permission denied";
        }
        if (fault instanceof FileSystemException named && named.getReason() != null) {
            return named.getReason();
        }
        return fault instanceof FileAlreadyExistsException ? message + ": not a folder" : message;
    }

    private boolean isNewer(Optional<Envelope> envelope) {
        return envelope.isPresent() && envelope.get().version() > codec.version();
    }

    private static Optional<Envelope> envelope(Path file) throws IOException {
        return Files.size(file) > LARGEST ? Optional.empty() : Envelope.open(Files.readAllBytes(file));
    }

    /** On a read-only disk the file stays where it is, and the good copy must open all the same. */
    private Path setAsideIfPossible(Path file) {
        try {
            return setAside(file);
        } catch (IOException e) {
            return file;
        }
    }

    private Path setAside(Path file) throws IOException {
        Files.createDirectories(damagedFolder);
        Path target = damagedFolder.resolve(file.getFileName());
        for (int number = 2; Files.exists(target); number++) {
            target = damagedFolder.resolve(file.getFileName() + "." + number);
        }
        return Files.move(file, target);
    }
}
