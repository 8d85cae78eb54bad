package sudoku.userinterface;

import java.util.Collections;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.reasoning.Mark;

/**
 * How a board looks.
 * @param layout the rules as they are drawn, which in a draft may be unfinished
 *
 * @param cursor the cell that has the keyboard's focus
 * @param marks what an explanation points at
 */
public record BoardState(
        Geometry geometry,
        Layout layout,
        List<CellState> cells,
        CellSet selected,
        int cursor,
        List<Mark> marks,
        Overlay overlay) {
    public static BoardState blank(Geometry geometry, int cursor) {
        return new BoardState(
                geometry,
                Layout.boxes(geometry.size(), 1).withBlocks(geometry.layout().blocks()),
                Collections.nCopies(geometry.cellCount(), CellState.BLANK),
                CellSet.NONE,
                cursor,
                List.of(),
                Overlay.NONE);
    }
}
