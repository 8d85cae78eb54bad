package sudoku.buildlogic;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.security.SecureRandom;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import sudoku.commandline.SudokuCommand;
import sudoku.commandline.Terminal;
import sudoku.wording.Wording;

/** Wires the command line. It loads nothing of the toolkit, so a subcommand needs no display. */
public final class CommandLineBuildLogic {
    private CommandLineBuildLogic() {}

    /** Runs a command line and returns its exit status; {@code game} opens the window. */
    public static int run(String[] arguments, Consumer<List<String>> game) {
        Terminal terminal = new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                isWatched(),
                // What scripts read must not depend on the machine.
                Wording.in(Locale.ENGLISH));
        // A double click brings no arguments, and should not wait for a parser to be built.
        return arguments.length == 0
                ? SudokuCommand.openGame(List.of(), terminal, game)
                : SudokuCommand.run(arguments, terminal, () -> new SecureRandom().nextLong(), game);
    }

    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean isWatched() {
        return System.console() != null;
    }
}
