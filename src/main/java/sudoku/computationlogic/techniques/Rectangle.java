package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Four cells at the crossings of two rows and two columns. If none is given, and they held two digits crosswise, swapping
 * those would give a second solution. A puzzle with one solution therefore never has them so.
 *
 * @param corner any one of the four
 * @param across the one in its row
 * @param down the one in its column
 */
record Rectangle(int corner, int across, int down, int opposite) {
    /** The rectangles with a cell as their corner whose swap would break no rule, and whose other cells pass a test. */
    static List<Rectangle> around(Worksheet sheet, int corner, IntPredicate eligible) {
        Geometry geometry = sheet.geometry();
        List<Rectangle> found = new ArrayList<>();
        for (int column = 0; column < sheet.size(); column++) {
            int across = geometry.rowOf(corner).cell(column);
            if (across == corner || !eligible.test(across)) {
                continue;
            }
            for (int row = 0; row < sheet.size(); row++) {
                int down = geometry.columnOf(corner).cell(row);
                int opposite = down + across - corner;
                if (down != corner && eligible.test(down) && eligible.test(opposite)) {
                    Rectangle rectangle = new Rectangle(corner, across, down, opposite);
                    if (rectangle.canSwap(geometry)) {
                        found.add(rectangle);
                    }
                }
            }
        }
        return found;
    }

    CellSet cells() {
        return CellSet.of(corner, across, down, opposite);
    }

    /** The sentence that says why the four cannot be just these two digits. */
    Frame frame(Position position, String key, DigitSet pair) {
        return Frame.of(key, Term.cells(position.geometry(), cells(), Role.BASE), Term.digits(pair))
                .reading(position, cells())
                .markingCells(cells(), Role.BASE)
                .marking(Frames.candidatesIn(position, cells(), pair), Role.BASE);
    }

    /** Every house and group must get back each digit that it gives up, and no constraint may notice. */
    private boolean canSwap(Geometry geometry) {
        if (!isBalanced(geometry.blockOf(corner).cells())
                || !isBalanced(geometry.blockOf(opposite).cells())) {
            return false;
        }
        for (int id = 3 * geometry.size(); id < geometry.houseCount(); id++) {
            if (!isBalanced(geometry.house(id).cells())) {
                return false;
            }
        }
        return isBalanced(geometry.blockOf(across).cells())
                && (geometry.hasOnlyHouses()
                        || (geometry.groups().stream().allMatch(this::isBalanced)
                                && geometry.constraints().stream().allMatch(this::isUnnoticedBy)));
    }

    private boolean isUnnoticedBy(Constraint constraint) {
        CellSet bound = constraint.cells().asCells();
        return constraint.ignoresOrder() ? isBalanced(bound) : !bound.intersects(cells());
    }

    private boolean isBalanced(CellSet group) {
        return count(group, corner) + count(group, opposite) == count(group, across) + count(group, down);
    }

    private static int count(CellSet group, int cell) {
        return group.contains(cell) ? 1 : 0;
    }
}
