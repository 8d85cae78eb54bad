package sudoku;

import sudoku.commandline.SudokuCommand;
import sudoku.commandline.Terminal;

public final class Main {
    private Main() {}

    public static void main(String[] a) {
        System.exit(SudokuCommand.run(a, new Terminal(System.in, System.out, System.err, false), () -> 1, x -> {}));
    }
}
