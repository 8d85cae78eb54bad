package sudoku.problemdomain.game;

import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;

/** A grid to be looked at. The board supplies pencil marks and colors; its digits are not used. */
public record Picture(Puzzle puzzle, Grid digits, Board board) {
    public static Picture of(Puzzle puzzle, Grid digits) {
        return new Picture(puzzle, digits, Board.empty(puzzle.geometry()));
    }

    public static Picture of(Puzzle puzzle, Board board) {
        return new Picture(puzzle, board.over(puzzle.givens()), board);
    }

    /** A position with its candidates as notes. */
    public static Picture of(Position position) {
        Geometry geometry = position.geometry();
        return new Picture(
                position.puzzle(),
                position.digits(),
                Board.empty(geometry)
                        .updateEach(
                                geometry.allCells(), cell -> CellContent.EMPTY.withNotes(position.candidates(cell))));
    }
}
