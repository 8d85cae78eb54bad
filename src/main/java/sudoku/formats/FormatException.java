package sudoku.formats;

import sudoku.problemdomain.Message;
import sudoku.problemdomain.Term;

/** Input that cannot be read. It names the cause and, where there is one, the line. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    FormatException(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    static FormatException of(String key, Term... terms) {
        return new FormatException(Message.of(key, terms));
    }

    public Message reason() {
        return reason;
    }

    FormatException onLine(long number) {
        return of("input.on-line", Term.count(number), reason);
    }

    FormatException in(Term source) {
        return of("input.in", source, reason);
    }
}
