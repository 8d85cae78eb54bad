package sudoku.computationlogic;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.Cage;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.reasoning.Frame;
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

    /** Takes away the cages that touch some cells. */
    public static Layout uncaged(Layout layout, CellSet cells) {
        return layout.withCages(layout.cages().stream()
                .filter(cage -> !cage.cells().intersects(cells))
                .toList());
    }

    /** Adds a cage in place of any that it touches. */
    public static Layout caged(Layout layout, Cage cage) {
        return layout.withCages(Stream.concat(uncaged(layout, cage.cells()).cages().stream(), Stream.of(cage))
                .toList());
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
        for (Cage cage : layout.cages()) {
            int count = cage.cells().size();
            int least = count * (count + 1) / 2;
            int most = count * (size + 1) - least;
            if (cage.sum() < least || cage.sum() > most) {
                return Optional.of(Frame.of(
                                "fault.cage",
                                Term.count(cage.sum()),
                                Term.count(count),
                                Term.count(least),
                                Term.count(most))
                        .markingCells(cage.cells(), Role.REMOVE));
            }
        }
        int total = layout.cages().stream().mapToInt(Cage::sum).sum();
        int needed = size * size * (size + 1) / 2;
        return layout.cages().stream().mapToInt(cage -> cage.cells().size()).sum() == size * size && total != needed
                ? Optional.of(Frame.of(
                        "fault.total", Term.count(total), Term.count(needed), Term.count(Math.abs(total - needed))))
                : Optional.empty();
    }
}
