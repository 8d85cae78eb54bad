package sudoku.computationlogic.techniques;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * An area's total set against some cages, and the arithmetic in words.
 *
 * @param innies the area's cells that the cages miss
 * @param outies the cages' cells outside the area
 */
record Balance(Area area, List<Cage> cages, CellSet innies, CellSet outies) {
    static Balance of(Area area, List<Cage> cages) {
        CellSet caged = CellSet.NONE;
        for (Cage cage : cages) {
            caged = caged.or(cage.cells());
        }
        return new Balance(area, cages, area.cells().minus(caged), caged.minus(area.cells()));
    }

    /** What the empty innies less the empty outies come to. */
    int missing(IntUnaryOperator digitAt) {
        return total()
                - caged()
                - innies.stream().map(digitAt).sum()
                + outies.stream().map(digitAt).sum();
    }

    /** All but the conclusion. */
    Explanation explain(Position position) {
        Geometry geometry = position.geometry();
        Grid digits = position.digits();

        int known = total() - missing(digits::get);
        List<Frame> frames = new ArrayList<>(List.of(Frames.total(geometry, area.houses())));
        if (!cages.isEmpty()) {
            String sums = cages.stream()
                    .sorted(Comparator.comparingInt(cage -> cage.cells().first()))
                    .map(cage -> Integer.toString(cage.sum()))
                    .collect(Collectors.joining(" + "));
            frames.add(Frame.of(
                            outies.isEmpty() ? "sums.inside" : innies.isEmpty() ? "sums.covering" : "sums.some",
                            Term.count(cages.size()),
                            Term.text(cages.size() == 1 ? sums : sums + " = " + caged()),
                            Term.cells(geometry, outies, Role.THIRD))
                    .markingCells(innies.isEmpty() ? CellSet.NONE : outies, Role.THIRD));
        }
        CellSet placed = innies.or(outies).and(digits.filled());
        if (!placed.isEmpty()) {
            String terms = placed.stream()
                    .mapToObj(cell -> (innies.contains(cell) ? " + " : " − ") + digits.get(cell))
                    .collect(Collectors.joining());
            frames.add(Frame.of(
                            !placed.intersects(outies)
                                    ? "sums.placed.in"
                                    : placed.intersects(innies) ? "sums.placed" : "sums.placed.out",
                            Term.count(placed.size()),
                            Term.text(caged() + terms + " = " + known))
                    .markingCells(placed.and(innies), Role.BASE)
                    .markingCells(placed.and(outies), Role.THIRD));
        }
        frames.add(remainder(geometry, innies.minus(placed), outies.minus(placed), known));
        return new Explanation(Frame.of("look.sums", new Term.Houses(geometry, area.houses(), Role.BASE)), frames);
    }

    private Frame remainder(Geometry geometry, CellSet in, CellSet out, int known) {
        int gap = Math.abs(total() - known);
        String key = out.isEmpty()
                ? "innies"
                : in.isEmpty() ? "outies" : gap == 0 ? "innies.equal" : known < total() ? "innies.more" : "innies.less";
        return Frame.of(
                        key,
                        Term.cells(geometry, in, Role.COVER),
                        Term.cells(geometry, out, Role.THIRD),
                        Term.text(Math.max(total(), known) + " − " + Math.min(total(), known) + " = " + gap),
                        Term.count(gap))
                .markingCells(in, Role.COVER)
                .markingCells(out, Role.THIRD);
    }

    private int total() {
        return House.total(area.houses());
    }

    private int caged() {
        return cages.stream().mapToInt(Cage::sum).sum();
    }
}
