package sudoku.problemdomain.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;

/** Everything that the player has put on the grid, which is exactly what undo restores. */
public record Board(List<CellContent> cells) {
    public Board {
        cells = List.copyOf(cells);
    }

    public static Board empty(Geometry geometry) {
        return empty(geometry.cellCount());
    }

    public static Board empty(int cellCount) {
        return new Board(Collections.nCopies(cellCount, CellContent.EMPTY));
    }

    public CellContent get(int cell) {
        return cells.get(cell);
    }

    /** Givens and entries together. */
    public Grid over(Grid givens) {
        return Grid.of(givens.size(), cell -> givens.get(cell) + get(cell).digit());
    }

    public CellSet where(Predicate<CellContent> test) {
        return CellSet.where(cells.size(), cell -> test.test(get(cell)));
    }

    public Board update(CellSet some, UnaryOperator<CellContent> change) {
        return updateEach(some, cell -> change.apply(get(cell)));
    }

    public Board updateEach(CellSet some, IntFunction<CellContent> contentOf) {
        List<CellContent> changed = new ArrayList<>(cells);
        for (int cell : some) {
            changed.set(cell, contentOf.apply(cell));
        }
        return new Board(changed);
    }

    /** The changes that turn this board into another. */
    public List<Move.Change> changesTo(Board other) {
        return IntStream.range(0, cells.size())
                .filter(cell -> !get(cell).equals(other.get(cell)))
                .mapToObj(cell -> new Move.Change(cell, get(cell), other.get(cell)))
                .toList();
    }

    /** Throws {@link IllegalArgumentException} if the changes do not start from this board. */
    public Board after(List<Move.Change> changes) {
        List<CellContent> changed = new ArrayList<>(cells);
        for (Move.Change change : changes) {
            if (!changed.set(change.cell(), change.after()).equals(change.before())) {
                throw new IllegalArgumentException("A move does not follow from the one before it");
            }
        }
        return new Board(changed);
    }
}
