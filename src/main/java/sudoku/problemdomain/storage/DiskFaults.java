package sudoku.problemdomain.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Says why a file could not be read or written. */
public final class DiskFaults {
    private DiskFaults() {}

    /** In our words where the kind of exception tells, and otherwise in the system's, which it gives in the user's language. */
    public static Message reason(IOException fault) {
        if (fault instanceof AccessDeniedException) {
            return Message.of("disk.denied");
        } else if (fault instanceof NoSuchFileException) {
            return Message.of("disk.missing");
        } else if (fault instanceof FileAlreadyExistsException || fault instanceof NotDirectoryException) {
            return Message.of("disk.not-a-folder", Term.text(((FileSystemException) fault).getFile()));
        }
        return systemWords(fault)
                .map(words -> Message.of("verbatim", Term.text(words)))
                .orElse(Message.of("disk.unknown"));
    }

    /**
     * A full disk has no class of its own: it is a plain exception, as a library's complaint may be. What tells them apart is that
     * the system's comes straight from a native call. A library may have wrapped it since.
     */
    private static Optional<String> systemWords(Throwable fault) {
        if (fault instanceof FileSystemException named) {
            return Optional.ofNullable(named.getReason());
        } else if (fault instanceof IOException
                && Stream.of(fault.getStackTrace()).limit(1).anyMatch(StackTraceElement::isNativeMethod)) {
            return Optional.ofNullable(fault.getMessage());
        }
        return Optional.ofNullable(fault.getCause()).flatMap(DiskFaults::systemWords);
    }
}
