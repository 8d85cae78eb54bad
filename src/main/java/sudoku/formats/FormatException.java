package sudoku.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.storage.DiskFaults;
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

    /** For a cause that was found elsewhere. */
    public static FormatException because(Message reason) {
        return new FormatException(Kind.OTHER, reason, true);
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

    static FormatException of(LayoutException cause, Rule rule) {
        return of("input.clue", Message.of("rule." + rule.id() + ".title"), Message.of("flaw." + Ids.of(cause.flaw())));
    }

    static FormatException of(IOException cause) {
        if (cause.getCause() instanceof FormatException own) {
            return own;
        }
        return cause instanceof AccessDeniedException
                ? of("input.denied")
                : of("input.unreadable", DiskFaults.reason(cause));
    }

    /** A parser's own words are English and meant for programmers, so only its column is kept. Below 1, that is unknown. */
    static FormatException syntax(String language, int column) {
        return column < 1
                ? of("input.syntax", Term.text(language))
                : of("input.syntax-at", Term.text(language), Term.count(column));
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
