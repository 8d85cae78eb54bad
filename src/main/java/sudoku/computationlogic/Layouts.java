package sudoku.computationlogic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Edits the rules of a draft, and says what is still wrong with them. */
public final class Layouts {
    private Layouts() {}

    public static Layout painted(Layout layout, CellSet cells, IntUnaryOperator blockOf) {
        return layout.withBlocks(IntStream.range(0, layout.blocks().size())
                .mapToObj(cell -> cells.contains(cell)
                        ? blockOf.applyAsInt(cell)
                        : layout.blocks().get(cell))
                .toList());
    }

    /** Takes away a rule's clues that touch some cells. */
    public static Layout cleared(Layout layout, Rule rule, CellSet cells) {
        return layout.minus(clue -> clue.rule().equals(rule) && clue.cellSet().intersects(cells));
    }

    /** Adds a clue in place of any of its rule that it touches. */
    public static Layout marked(Layout layout, Clue clue) {
        return cleared(layout, clue.rule(), clue.cellSet()).plus(List.of(clue));
    }

    /** The first reason that no puzzle can have these rules, of those that take no search to see. */
    public static Optional<Frame> fault(Draft draft) {
        Layout layout = draft.layout();
        int size = layout.size();
        Optional<Integer> misfit = IntStream.range(0, size)
                .boxed()
                .filter(block -> layout.block(block).size() != size)
                .min(Comparator.comparingInt(block -> layout.block(block).size()));
        if (misfit.isPresent()) {
            CellSet cells = layout.block(misfit.get());
            return Optional.of(
                    Frame.of("fault.region", Term.digit(misfit.get() + 1), Term.count(cells.size()), Term.count(size))
                            .markingCells(cells, Role.REMOVE));
        }
        for (Cage cage : Cage.in(layout)) {
            int count = cage.cells().size();
            int least = count * (count + 1) / 2;
            int most = count * (size + 1) - least;
            if (cage.sum() < least || cage.sum() > most) {
                return Optional.of(Frame.of(
                                least == most ? "fault.whole-cage" : "fault.cage",
                                Term.count(cage.sum()),
                                Term.count(count),
                                Term.count(least),
                                Term.count(most))
                        .markingCells(cage.cells(), Role.REMOVE));
            }
        }
        int needed = total(size);
        int excess = excess(layout);
        return excess == 0
                ? Optional.empty()
                : Optional.of(Frame.of(
                        "fault.total", Term.count(needed + excess), Term.count(needed), Term.count(Math.abs(excess))));
    }

    /** By how much the sums total more than the grid's digits. 0 unless cages cover the grid. */
    public static int excess(Layout layout) {
        List<Cage> cages = Cage.in(layout);
        return cages.stream().mapToInt(cage -> cage.cells().size()).sum()
                        == layout.blocks().size()
                ? cages.stream().mapToInt(Cage::sum).sum() - total(layout.size())
                : 0;
    }

    private static int total(int size) {
        return size * House.total(size);
    }
}
