package sudoku.userinterface.logic.pages;

import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;

/** The selected cells, and the cursor from which the arrows move. The cursor stays where it was when nothing is selected. */
public record Selection(Geometry geometry, CellSet cells, int cursor) {
    public static Selection of(Geometry geometry, int cell) {
        return new Selection(geometry, CellSet.of(cell), cell);
    }

    /** The first empty cell, where a game opens. */
    public static Selection first(SudokuGame game) {
        return of(game.geometry(), Math.max(0, game.digits().cellsWith(0).first()));
    }

    public Selection pressed(Coordinates place, boolean add) {
        int cell = geometry.index(place);
        if (!add) {
            return of(geometry, cell);
        }
        return new Selection(geometry, cells.contains(cell) ? cells.without(cell) : cells.with(cell), cell);
    }

    public Selection dragged(Coordinates place) {
        int cell = geometry.index(place);
        return cell == cursor ? this : new Selection(geometry, cells.with(cell), cell);
    }

    /** Moves the cursor, wrapping at the edges. */
    public Selection moved(int rows, int columns, boolean extend) {
        Coordinates from = geometry.coordinates(cursor);
        int size = geometry.size();
        Coordinates to =
                new Coordinates(Math.floorMod(from.row() + rows, size), Math.floorMod(from.column() + columns, size));
        return extend ? dragged(to) : pressed(to, false);
    }

    public Selection cleared() {
        return new Selection(geometry, CellSet.NONE, cursor);
    }
}
