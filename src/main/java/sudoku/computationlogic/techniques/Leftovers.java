package sudoku.computationlogic.techniques;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Some rows and as many regions hold the same digits. Take away the cells that they share, and the leftover cells of the
 * rows hold the same digits as the leftover cells of the regions. So a digit that one side cannot hold goes from the other.
 */
final class Leftovers implements Finder {
    private static final int MOST_CELLS = 5;

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        Geometry geometry = sheet.geometry();
        int size = sheet.size();
        if (geometry.blockOf(0).kind() != House.Kind.REGION) {
            return false;
        }
        for (int first = 0; first < 2 * size; first++) {
            CellSet area = CellSet.NONE;
            for (int last = first; last < first - first % size + size - 1; last++) {
                area = area.or(geometry.house(last).cells());
                CellSet covered = CellSet.NONE;
                for (int id = 2 * size; id < 3 * size; id++) {
                    CellSet region = geometry.house(id).cells();
                    covered = 2 * region.and(area).size() > size ? covered.or(region) : covered;
                }
                if (covered.size() == area.size()
                        && area.minus(covered).size() <= MOST_CELLS
                        && compare(sheet, geometry.houses().subList(first, last + 1), area, covered, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean compare(Worksheet sheet, List<House> lines, CellSet area, CellSet covered, Sink sink) {
        CellSet inside = area.minus(covered);
        CellSet outside = covered.minus(area);
        int common = digits(sheet, inside) & digits(sheet, outside);
        List<Candidate> removals = sheet.candidatesIn(inside.or(outside), ~common);
        return sink.remove(
                removals,
                position -> {
                    Geometry geometry = position.geometry();
                    Term named = new Term.Houses(geometry, lines, Role.BASE);
                    return Explanation.of(
                            Frame.of("look.leftovers", named),
                            Frame.of(
                                            "leftovers",
                                            named,
                                            Term.cells(geometry, inside, Role.BASE),
                                            Term.cells(geometry, outside, Role.COVER))
                                    .reading(position, inside.or(outside))
                                    .markingCells(inside, Role.BASE)
                                    .markingCells(outside, Role.COVER),
                            Frames.removal(geometry, "leftovers.result", removals, Term.digits(new DigitSet(common))));
                },
                0);
    }

    private static int digits(Worksheet sheet, CellSet cells) {
        int digits = 0;
        for (int cell = cells.first(); cell >= 0; cell = cells.after(cell)) {
            digits |= sheet.digit(cell) == 0 ? sheet.candidates(cell) : DigitSet.bit(sheet.digit(cell));
        }
        return digits;
    }
}
