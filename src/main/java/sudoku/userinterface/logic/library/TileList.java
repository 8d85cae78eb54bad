package sudoku.userinterface.logic.library;

import java.util.List;
import java.util.UUID;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Tile;

/** One of the library's lists of tiles. */
interface TileList {
    List<Tile> tiles();

    /** What to say if there is no tile. */
    Message placeholder();

    /** Reads the list anew. */
    void list();

    void open(int index);

    void rename(UUID id, String name);

    void delete(UUID id);

    /** Brings back what was deleted last. */
    void undo();

    boolean canUndo();
}
