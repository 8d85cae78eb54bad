package sudoku.userinterface.logic;

import sudoku.formats.FormatException;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Message;

/** Puts one puzzle on the clipboard. */
public final class Exports {
    private Exports() {}

    /** In the format asked for or, where that cannot hold the rules, in the plainest that can. The player is told which. */
    public static void copy(PortablePuzzle portable, Format wanted, Host host) {
        Geometry geometry = portable.puzzle().geometry();
        PuzzleWriter writer = new PuzzleWriter(wanted).holds(geometry)
                ? new PuzzleWriter(wanted)
                : portable.isBegun() ? new PuzzleWriter(Format.SUDOKUPAD) : PuzzleWriter.plainest(geometry);
        try {
            host.copy(
                    writer.document(portable),
                    Message.of("copied", writer.format().title()));
        } catch (FormatException e) {
            host.warn(e.reason());
        }
    }
}
