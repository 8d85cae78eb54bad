package sudoku.commandline;

import java.io.InputStream;
import java.io.PrintStream;
import sudoku.problemdomain.Message;
import sudoku.wording.Wording;

/** The three standard streams, and whether a person is watching them. */
public record Terminal(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
    void complain(Message message) {
        out.flush();
        err.println(Wording.text("command.failure", message));
    }

    /** Lines end in LF on every platform. */
    void print(String line) {
        out.print(line + "\n");
    }
}
