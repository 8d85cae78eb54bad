package sudoku.userinterface.logic;

import java.util.function.Function;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.text.Message;

/** Puts one puzzle on the clipboard. */
public final class PuzzleCopier {
    private PuzzleCopier() {}

    /** In the format asked for or, where that cannot hold the rules, in the plainest that can. The player is told which. */
    public static void copy(PortablePuzzle portable, Format wanted, Services services, Host host) {
        Geometry geometry = portable.puzzle().geometry();
        PuzzleWriter writer = new PuzzleWriter(wanted).holds(geometry)
                ? new PuzzleWriter(wanted)
                : portable.isBegun() ? new PuzzleWriter(Format.SUDOKUPAD) : PuzzleWriter.plainest(geometry);
        Function<Budget, Runnable> writing = budget -> {
            try {
                String text = writer.document(portable, services.aids(budget));
                return () ->
                        host.copy(text, Message.of("copied", writer.format().title()));
            } catch (FormatException e) {
                return () -> host.warn(e.reason());
            }
        };
        if (writer.format() == Format.SUDOKUPAD) {
            // A link holds the solution, which takes a search.
            new Job(services).start(writing, Runnable::run);
        } else {
            writing.apply(Budget.standard()).run();
        }
    }
}
