package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.grid.CellSet;

/**
 * How a picture and its reading look.
 *
 * @param picture the grid straightened or, while its corners are being moved, the whole page
 * @param board none while the corners are being moved
 * @param corners clockwise from the grid's top left; none unless they are being moved
 * @param doubtful the cells that are still to be checked
 * @param grid which of the {@code grids} in the file shows, from 1
 */
public record PhotoState(
        PagePicture picture,
        Optional<BoardState> board,
        List<Place> corners,
        CellSet doubtful,
        int grid,
        int grids,
        Card card) {
    /** In shares of the picture's width and height. */
    public record Place(double x, double y) {}
}
