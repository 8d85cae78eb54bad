package sudoku.formats;

import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Input that cannot be read. It names the cause and, where there is one, the line. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    /** The faults that a reader acts on, and does not only pass on. */
    enum Kind {
        NO_PUZZLE,
        SERVER_LINK,
        OTHER
    }

    private final Kind kind;
    private final transient Message reason;
    private final boolean placed;

    private FormatException(Kind kind, Message reason, boolean placed) {
        super(reason.key());
        this.kind = kind;
        this.reason = reason;
        this.placed = placed;
    }

    /** No one line is to blame for this. */
    static FormatException tooLarge() {
        return new FormatException(Kind.OTHER, Message.of("input.too-large"), true);
    }

    static FormatException noPuzzle() {
        return new FormatException(Kind.NO_PUZZLE, Message.of("input.no-puzzle"), true);
    }

    static FormatException serverLink() {
        return new FormatException(Kind.SERVER_LINK, Message.of("unsupported.server-id"), false);
    }

    /** Something that is known, but cannot be read. The key under {@code unsupported.} names it and a way round. */
    static FormatException unsupported(String what, Term... terms) {
        return of("unsupported." + what, terms);
    }

    static FormatException of(String key, Term... terms) {
        return new FormatException(Kind.OTHER, Message.of(key, terms), false);
    }

    static FormatException of(LayoutException cause) {
        return of("input.rules", Message.of("flaw." + Ids.of(cause.flaw())));
    }

    public Message reason() {
        return reason;
    }

    Kind kind() {
        return kind;
    }

    FormatException onLine(long number) {
        return placed ? this : new FormatException(kind, Message.of("input.on-line", Term.count(number), reason), true);
    }

    FormatException in(Term source) {
        return new FormatException(kind, Message.of("input.in", source, reason), false);
    }
}
