package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.HouseSum;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** The rule of 45 with any clue that has a sum: what a {@link HouseSum} rules out. */
final class ClueTotals {
    /** What it adds to the rating if there are several houses, and if more than one cell is open. */
    private static final int SEVERAL = 8;

    private static final int OPEN = 5;

    private ClueTotals() {}

    static boolean search(Worksheet sheet, Finder.Sink sink) {
        int[] options = sheet.houseSums().isEmpty() ? new int[0] : sheet.options();
        for (HouseSum total : sheet.houseSums()) {
            int open = total.sum()
                    .cells()
                    .asCells()
                    .filter(cell -> sheet.digit(cell) == 0)
                    .size();
            int more = (total.houses().size() > 1 ? SEVERAL : 0) + (open > 1 ? OPEN : 0);
            for (ClueRules.Finding finding : more > sink.room()
                    ? List.<ClueRules.Finding>of()
                    : ClueRules.find(sheet, total.sum(), total.clues().get(0), options)) {
                if (ClueRules.offer(
                        sheet, List.of(finding), position -> opening(position.geometry(), total), more, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Explanation opening(Geometry geometry, HouseSum total) {

        List<Frame> frames = new ArrayList<>(List.of(Frames.total(geometry, total.houses())));
        Term clues = Term.count(total.clues().size());
        Term standIns = Term.cells(geometry, total.standIns(), Role.THIRD);
        frames.add(Frame.of(
                        total.standIns().isEmpty()
                                ? "totals.known"
                                : total.known() == 0 ? "totals.standing" : "totals.both",
                        clues,
                        Term.count(total.known()),
                        standIns)
                .markingCells(total.covered(), Role.COVER));
        CellSet twice = total.standIns().and(total.rest());
        frames.add(Frame.of(
                        twice.isEmpty() ? "totals.rest" : "totals.rest.again",
                        Term.cells(geometry, total.rest().or(total.standIns()), Role.BASE),
                        Term.count(total.total() - (long) total.known()),
                        Term.cells(geometry, twice, Role.THIRD))
                .markingCells(total.rest().or(total.standIns()), Role.BASE));
        return new Explanation(Frame.of("look.totals", new Term.Houses(geometry, total.houses(), Role.BASE)), frames);
    }
}
