package sudoku.computationlogic.techniques;

import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * If every empty cell had two candidates, and every digit two places in each house, then switching each cell of a solution
 * to its other candidate would give a second solution. So the one candidate that stands between the grid and that state is
 * true. The switch could break any rule but a house's, so this is only for grids without one.
 */
final class Bug {
    private Bug() {}

    static boolean plusOne(Worksheet sheet, Finder.Sink sink) {
        Geometry geometry = sheet.geometry();
        CellSet others = CellSet.where(geometry.cellCount(), cell -> sheet.digit(cell) == 0)
                .minus(sheet.indexes().pairs());
        if (others.size() != 1
                || Integer.bitCount(sheet.candidates(others.first())) != 3
                || !geometry.hasOnlyHouses()) {
            return false;
        }
        for (Candidate extra : sheet.candidatesIn(others, -1)) {
            if (geometry.houses().stream().allMatch(house -> isEvenWithout(sheet, house, extra))) {
                return sink.take(
                        Conclusions.place(extra),
                        position -> Explanation.of(
                                Frames.glance(position, "look.bug", others),
                                Frame.of("bug", Term.cells(geometry, others, Role.BASE), Term.digit(extra.digit()))
                                        .reading(position, geometry.allCells()),
                                Frames.placement(position, extra)));
            }
        }
        return false;
    }

    private static boolean isEvenWithout(Worksheet sheet, House house, Candidate extra) {
        for (int digit = 1; digit <= sheet.size(); digit++) {
            int places = Integer.bitCount(sheet.places(house, digit));
            boolean hasExtra = digit == extra.digit() && house.cells().contains(extra.cell());
            if (hasExtra ? places != 3 : places != 0 && places != 2) {
                return false;
            }
        }
        return true;
    }
}
