package sudoku.persistence;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;

/** A text file of unexpected exceptions. When it has grown large it is begun anew, and the old one kept beside it. */
public final class ErrorLog {
    private static final long LARGEST = 1 << 20;

    private final Path file;

    public ErrorLog(Path folder) {
        file = folder.resolve("errors.log");
    }

    /** Returns where the exception was written, or nothing if the disk would not take it. */
    public Optional<Path> add(Instant when, Throwable fault) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(file.resolveSibling("."));
            if (Files.exists(file) && Files.size(file) > LARGEST) {
                Files.move(file, file.resolveSibling("errors.log.old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file,
                    (when + " " + trace + "\n").getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return Optional.of(file);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
