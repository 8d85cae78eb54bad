package sudoku.formats;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import sudoku.problemdomain.text.Term;

/** Writes a file whole or not at all, so that a failure or a cancel leaves what was there. */
public final class OutputFile {
    /** Makes the content. Returns false to give up. */
    public interface Content {
        boolean write(OutputStream out) throws IOException, FormatException;
    }

    private OutputFile() {}

    /** Returns whether the file was written. */
    public static boolean write(Path file, Content content) throws FormatException {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not a plain file");
            }
            return replace(Files.exists(file) ? file.toRealPath() : file, content);
        } catch (IOException e) {
            String reason = e instanceof NoSuchFileException
                    ? "no such folder"
                    : e instanceof AccessDeniedException ? "permission denied" : String.valueOf(e.getMessage());
            throw FormatException.of("output.failed", Term.text(file), Term.text(reason));
        }
    }

    private static boolean replace(Path file, Content content) throws IOException, FormatException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        for (int number = 2; Files.exists(partial, LinkOption.NOFOLLOW_LINKS); number++) {
            partial = file.resolveSibling(file.getFileName() + ".part" + number);
        }
        OutputStream created = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW);
        try {
            boolean finished;
            try (OutputStream out = new BufferedOutputStream(created)) {
                finished = content.write(out);
            }
            if (finished) {
                Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING);
            }
            return finished;
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
