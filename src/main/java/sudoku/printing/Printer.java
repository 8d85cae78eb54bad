package sudoku.printing;

import java.io.IOException;
import sudoku.problemdomain.reasoning.Budget;

/** The way to paper. Both questions can take long, so they are for a worker. */
public interface Printer {
    boolean isInstalled();

    /** Asks the player where and how, and prints. Returns false if they thought better of it, or it was cancelled. */
    boolean print(byte[] pdf, Budget budget) throws IOException;
}
