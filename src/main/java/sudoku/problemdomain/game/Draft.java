package sudoku.problemdomain.game;

import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;

/**
 * A puzzle that is being entered, and the name that its game will have.
 *
 * @param puzzle has the layout's rules or, while its regions are unfinished, all of them but the regions
 */
public record Draft(Layout layout, Puzzle puzzle, String name) {
    public static Draft blank(int size) {
        return of(Layout.usual(size), Grid.empty(size), "");
    }

    public static Draft of(Puzzle puzzle, String name) {
        return new Draft(puzzle.geometry().layout(), puzzle, name);
    }

    public static Draft of(Layout layout, Grid givens, String name) {
        boolean finished = IntStream.range(0, layout.size())
                .allMatch(block -> layout.block(block).size() == layout.size());
        return new Draft(
                layout,
                new Puzzle(
                        (finished
                                        ? layout
                                        : layout.withBlocks(
                                                Layout.boxes(layout.size(), 1).blocks()))
                                .geometry(),
                        givens),
                name);
    }

    public Geometry geometry() {
        return puzzle.geometry();
    }

    public Grid givens() {
        return puzzle.givens();
    }

    public Draft withGivens(Grid givens) {
        return new Draft(layout, puzzle.withGivens(givens), name);
    }

    public Draft withLayout(Layout value) {
        return of(value, givens(), name);
    }

    public Draft withName(String value) {
        return new Draft(layout, puzzle, value);
    }
}
