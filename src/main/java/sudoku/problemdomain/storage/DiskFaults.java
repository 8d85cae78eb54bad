package sudoku.problemdomain.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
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
        String words = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return words == null ? Message.of("disk.unknown") : Message.of("verbatim", Term.text(words));
    }
}
