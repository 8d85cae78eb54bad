package sudoku.computationlogic.techniques;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** What follows because a {@link Rectangle} that entries have begun to fill with two digits cannot be finished with them. */
final class AvoidableRectangles {
    private AvoidableRectangles() {}

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        for (int corner = 0; corner < sheet.geometry().cellCount(); corner++) {
            if (sheet.digit(corner) != 0
                    && !sheet.isGiven(corner)
                    && sheet.indexes().cellsWith(sheet.digit(corner)).size() > 0) {
                for (Rectangle rectangle : Rectangle.around(sheet, corner, cell -> !sheet.isGiven(cell))) {
                    if (offer(sheet, rectangle, rectangle.across(), rectangle.down(), sink)
                            || offer(sheet, rectangle, rectangle.down(), rectangle.across(), sink)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The corner and one neighbor are filled. To finish, the opposite cell would copy the first, and the third the second. */
    private static boolean offer(Worksheet sheet, Rectangle rectangle, int filled, int third, Finder.Sink sink) {
        int first = sheet.digit(rectangle.corner());
        int second = sheet.digit(filled);
        int opposite = rectangle.opposite();
        if (second == 0 || (sheet.candidates(opposite) & DigitSet.bit(first)) == 0) {
            return false;
        }
        int extra = sheet.candidates(opposite) & ~DigitSet.bit(first);
        boolean lastCell = sheet.digit(third) == second;
        if (!lastCell && (Integer.bitCount(extra) != 1 || sheet.candidates(third) != (DigitSet.bit(second) | extra))) {
            return false;
        }
        CellSet open = lastCell ? CellSet.of(opposite) : CellSet.of(opposite, third);
        int digit = lastCell ? first : DigitSet.lowest(extra);
        List<Candidate> removals = Candidate.in(lastCell ? open : sheet.seeingAll(open, digit), digit);
        return sink.remove(
                removals,
                position -> Explanation.of(
                        Frames.glance(position, "look.rectangle", rectangle.cells()),
                        rectangle.frame(position, "rectangle.begun", DigitSet.of(first, second)),
                        Frame.of(
                                        lastCell ? "rectangle.last" : "rectangle.extra",
                                        Term.cells(position.geometry(), open, Role.PLAIN),
                                        Term.digit(digit))
                                .marking(lastCell ? List.of() : Candidate.in(open, digit), Role.COVER),
                        Frames.removal(position.geometry(), "so", removals)),
                0);
    }
}
