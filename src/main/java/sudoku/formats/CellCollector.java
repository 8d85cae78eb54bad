package sudoku.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/** Gathers the cells of a saved game from another program. */
final class CellCollector {
    private final int size;
    private final int[] givens;
    private final int[] digits;
    private final CellContent[] marks;

    CellCollector(int size) {
        this.size = size;
        givens = new int[size * size];
        digits = new int[size * size];
        marks = new CellContent[size * size];
        Arrays.fill(marks, CellContent.EMPTY);
    }

    void put(int cell, int digit, boolean given) throws FormatException {
        if (digit < 0 || digit > size) {
            throw Symbols.notADigit(Integer.toString(digit), cell, size);
        }
        digits[cell] = digit;
        givens[cell] = given ? digit : 0;
    }

    /** Masks of digits. Any that the grid lacks are dropped. */
    void pencil(int cell, int notes, int corners) {
        int all = DigitSet.upTo(size).bits();
        marks[cell] = CellContent.EMPTY.withNotes(new DigitSet(notes & all)).withCorners(new DigitSet(corners & all));
    }

    PortablePuzzle portable(Geometry geometry, String name) {
        Board board = Board.empty(geometry).updateEach(Grid.of(digits).cellsWith(0), cell -> marks[cell]);
        return new PortablePuzzle(
                new Position(new Puzzle(geometry, Grid.of(givens)), Grid.of(digits), List.of()),
                Optional.of(board).filter(some -> !some.equals(Board.empty(geometry))),
                Tidy.name(name));
    }
}
