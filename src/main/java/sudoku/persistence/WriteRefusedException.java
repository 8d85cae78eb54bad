package sudoku.persistence;

import java.io.IOException;
import sudoku.problemdomain.text.Message;

/** A write that the store itself holds back, since it would destroy something. */
final class WriteRefusedException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    WriteRefusedException(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    Message reason() {
        return reason;
    }
}
