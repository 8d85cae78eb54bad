package sudoku;

import javafx.application.Application;
import sudoku.buildlogic.CommandLineBuildLogic;

/** Where the program starts. It is not an {@link Application}, so a subcommand never starts the toolkit. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(CommandLineBuildLogic.run(arguments, input -> SudokuApplication.open(input)));
    }
}
