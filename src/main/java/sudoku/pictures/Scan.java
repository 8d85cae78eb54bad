package sudoku.pictures;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/**
 * What was read of one grid.
 *
 * @param digits the givens and the entries
 * @param notes for each cell
 * @param decorated whether the picture shows cages, lines or odd regions, which were not read
 * @param corners where it lies in the picture, from its own top left
 */
public record Scan(
        Puzzle puzzle, Grid digits, List<DigitSet> notes, List<Doubt> doubts, boolean decorated, Quad corners) {
    /** A cell that should be looked at, and the next likeliest reading of it, where 0 is a blank. */
    public record Doubt(int cell, int other) {}

    public Scan {
        notes = List.copyOf(notes);
        doubts = List.copyOf(doubts);
    }

    /** Beside puzzles, the full grids of a page or a booklet are their solutions. */
    public static List<Scan> withoutSolutions(List<Scan> all) {
        List<Scan> open = all.stream().filter(scan -> !scan.digits.isFull()).toList();
        return open.isEmpty() ? all : open;
    }

    /** With a cell settled, where 0 is a blank. */
    public Scan with(int cell, int digit, boolean given) {
        return new Scan(
                puzzle.withGivens(puzzle.givens().with(cell, given ? digit : 0)),
                digits.with(cell, digit),
                notes,
                doubts.stream().filter(doubt -> doubt.cell != cell).toList(),
                decorated,
                corners);
    }

    public PortablePuzzle portable() {
        Board blank = Board.empty(puzzle.geometry());
        Board pencil = blank.updateEach(digits.cellsWith(0), cell -> CellContent.EMPTY.withNotes(notes.get(cell)));
        return new PortablePuzzle(
                new Position(puzzle, digits, List.of()), Optional.of(pencil).filter(some -> !some.equals(blank)), "");
    }

    public CellSet doubtful() {
        return CellSet.of(doubts.stream().mapToInt(Doubt::cell).toArray());
    }
}
