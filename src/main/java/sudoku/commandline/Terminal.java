package sudoku.commandline;

import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatAids;
import sudoku.formats.FormatException;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.wording.Wording;

/** The three standard  streams, whether a person is watching them, and the words to use. */
public final class Terminal {
    private final Wording wording;
    private final InputStream in;
    private final WatchedOutput watched;
    private final PrintStream out;
    private final PrintStream err;
    private final boolean interactive;

    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive, Wording wording) {
        this.wording = wording;
        this.in = in;
        watched = new WatchedOutput(out);
        this.out = new PrintStream(new BufferedOutputStream(watched, 1 << 16), false, StandardCharsets.UTF_8);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.interactive = interactive;
    }

    Wording wording() {
        return wording;
    }

    FormatAids aids() {
        return new FormatAids(puzzle -> SudokuSolver.solve(puzzle, Budget.standard()), wording::text);
    }

    InputStream in() {
        return in;
    }

    PrintStream out() {
        return out;
    }

    PrintStream err() {
        return err;
    }

    boolean interactive() {
        return interactive;
    }

    void complain(Message message) {
        out.flush();
        err.println(wording.text("command.failure", message));
    }

    /** Says why, and returns the status to exit with. */
    int refuse(FormatException fault) {
        complain(fault.reason());
        return Exit.REFUSED;
    }

    /** Says what nobody foresaw, and returns the status to exit with. */
    int fail(Throwable fault) {
        complain(Message.of("command.fault", Term.text(fault.toString())));
        return Exit.FAULT;
    }

    /** Lines end in LF on every platform. */
    void print(String line) {
        out.print(line + "\n");
    }

    /** Writes what is left, and returns the status to exit with: the command's own, unless its output was lost. */
    int finish(int status) {
        out.flush();
        watched.failure().ifPresent(reason -> complain(Message.of("command.unwritten", Term.text(reason))));
        return watched.failure().isPresent() ? Exit.REFUSED : status;
    }
}
