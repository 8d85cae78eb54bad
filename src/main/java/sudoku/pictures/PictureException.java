package sudoku.pictures;

import java.io.File;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** A picture that cannot be read, with the cause and a way round. */
public final class PictureException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    PictureException(File file, Message cause) {
        super(cause.key());
        reason = Message.of("input.in", Term.text(file.getPath()), cause);
    }

    public Message reason() {
        return reason;
    }
}
