package sudoku.formats;

import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Input that cannot be read. It names the cause and, where there is one, the line. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final boolean placed;

    private FormatException(Message reason, boolean placed) {
        super(reason.key());
        this.reason = reason;
        this.placed = placed;
    }

    /** No one line is to blame for this. */
    static FormatException tooLarge() {
        return new FormatException(Message.of("input.too-large"), true);
    }

    static FormatException noPuzzle() {
        return new FormatException(Message.of("input.no-puzzle"), true);
    }

    /** Something that is known, but cannot be read. The key under {@code unsupported.} names it and a way round. */
    static FormatException unsupported(String what, Term... terms) {
        return of("unsupported." + what, terms);
    }

    static FormatException of(String key, Term... terms) {
        return new FormatException(Message.of(key, terms), false);
    }

    static FormatException of(LayoutException cause) {
        return of("input.rules", Message.of("flaw." + Ids.of(cause.flaw())));
    }

    public Message reason() {
        return reason;
    }

    FormatException onLine(long number) {
        return placed ? this : new FormatException(Message.of("input.on-line", Term.count(number), reason), true);
    }

    FormatException in(Term source) {
        return of("input.in", source, reason);
    }
}
