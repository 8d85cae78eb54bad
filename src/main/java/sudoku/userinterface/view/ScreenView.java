package sudoku.userinterface.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;

/** A screen as the frame sees it: a main part, a side column, and what can be done there. */
public interface ScreenView {
    Region main();

    /** A screen without one has the whole window. */
    default Optional<Region> side() {
        return Optional.empty();
    }

    /** All that have a key. */
    List<Action> actions();

    /** What the key help lists besides the actions, by the ids of the texts under {@code gesture.}. */
    default List<String> gestures() {
        return List.of();
    }

    /** The board that is the main part, if one is. It takes the digits and arrows, and the focus comes back to it. */
    default Optional<BoardView> board() {
        return Optional.empty();
    }
}
