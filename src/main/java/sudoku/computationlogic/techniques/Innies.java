package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * The digits of a house always add up to the same, 45 on a 9x9. Take away the cages that lie wholly inside some houses, and
 * what is left is the sum of their other cells, the innies. Add up every cage that touches them instead, and the excess is
 * the sum of the cells that stick out, the outies.
 */
final class Innies implements Finder {
    private static final int MOST_HOUSES = 4;
    private static final int MOST_CELLS = 4;

    /** What it adds to the rating if there are several houses, and for each empty cell after the first. */
    private static final int SEVERAL = 8;

    private static final int PER_CELL = 5;

    @Override
    public boolean search(Worksheet sheet, Sink sink) {
        Geometry geometry = sheet.geometry();
        if (sheet.cages().isEmpty()) {
            return false;
        }
        for (int first = 0; first < 3 * sheet.size(); first++) {
            CellSet area = CellSet.NONE;
            int end = Math.min(
                    first + (sink.room() < SEVERAL ? 1 : MOST_HOUSES), first - first % sheet.size() + sheet.size());
            for (int last = first; last < end; last++) {
                area = area.or(geometry.house(last).cells());
                if (within(sheet, first, last + 1, area, sink)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean within(Worksheet sheet, int first, int end, CellSet area, Sink sink) {
        if (sheet.spend(8L * sheet.cages().size())) {
            return true;
        }
        int total = (end - first) * sheet.size() * (sheet.size() + 1) / 2;
        CellSet inside = CellSet.NONE;
        CellSet touching = CellSet.NONE;
        int insideSum = 0;
        int touchingSum = 0;
        for (CageSums sums : sheet.cages()) {
            Cage cage = sums.cage();
            if (area.intersects(cage.cells())) {
                touching = touching.or(cage.cells());
                touchingSum += cage.sum();
                inside = area.containsAll(cage.cells()) ? inside.or(cage.cells()) : inside;
                insideSum += area.containsAll(cage.cells()) ? cage.sum() : 0;
            }
        }
        return offer(sheet, new Sum(first, end, total, insideSum, area.minus(inside)), sink)
                || (touching.containsAll(area)
                        && offer(sheet, new Sum(first, end, total, touchingSum, touching.minus(area)), sink));
    }

    private static boolean offer(Worksheet sheet, Sum sum, Sink sink) {
        CellSet open = sum.cells.filter(cell -> sheet.digit(cell) == 0);
        int extra = (sum.end - sum.first > 1 ? SEVERAL : 0) + PER_CELL * (open.size() - 1);
        if (open.isEmpty() || open.size() > MOST_CELLS || extra > sink.room()) {
            return false;
        }
        int[] cells = open.toArray();
        sheet.spend(open.stream()
                .mapToLong(cell -> Integer.bitCount(sheet.candidates(cell)))
                .reduce(4, (some, more) -> some * more));
        int[] supported = new int[cells.length];
        fill(
                sheet,
                cells,
                new int[cells.length],
                0,
                sum.value() - sum.cells.stream().map(sheet::digit).sum(),
                supported);
        List<Candidate> removals = new ArrayList<>();
        for (int index = 0; index < cells.length; index++) {
            removals.addAll(sheet.candidatesIn(CellSet.of(cells[index]), ~supported[index]));
        }
        if (cells.length == 1 && supported[0] != 0) {
            Candidate only = new Candidate(cells[0], DigitSet.lowest(supported[0]));
            return sink.take(
                    Conclusions.place(only),
                    position -> sum.explain(position, Frames.placement(position, only)),
                    extra);
        }
        return sink.remove(
                removals,
                position -> sum.explain(position, Frames.removal(position.geometry(), "innies.result", removals)),
                extra);
    }

    /** Tries every way to make up a sum, and notes the digits that each cell has in any. */
    private static void fill(Worksheet sheet, int[] cells, int[] chosen, int index, int missing, int[] supported) {
        if (index == cells.length) {
            for (int each = 0; missing == 0 && each < cells.length; each++) {
                supported[each] |= chosen[each];
            }
            return;
        }
        int digits = sheet.candidates(cells[index]);
        for (int earlier = 0; earlier < index; earlier++) {
            digits &= sheet.geometry().peers(cells[index]).contains(cells[earlier]) ? ~chosen[earlier] : -1;
        }
        for (; digits != 0 && DigitSet.lowest(digits) <= missing; digits &= digits - 1) {
            chosen[index] = Integer.lowestOneBit(digits);
            fill(sheet, cells, chosen, index + 1, missing - DigitSet.lowest(digits), supported);
        }
    }

    /** The houses with ids from {@code first} up to {@code end}, their total, that of some cages, and the cells that differ. */
    private record Sum(int first, int end, int total, int caged, CellSet cells) {
        int value() {
            return Math.abs(total - caged);
        }

        Explanation explain(Position position, Frame result) {
            Geometry geometry = position.geometry();
            Term houses = new Term.Houses(geometry, geometry.houses().subList(first, end), Role.BASE);
            return Explanation.of(
                    Frame.of("look.sums", houses),
                    Frame.of(
                                    caged < total ? "innies" : "outies",
                                    houses,
                                    Term.count(total),
                                    Term.count(caged),
                                    Term.cells(geometry, cells, Role.COVER),
                                    Term.count(value()))
                            .markingCells(cells, Role.COVER),
                    result);
        }
    }
}
