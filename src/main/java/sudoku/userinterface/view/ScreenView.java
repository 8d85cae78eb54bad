package sudoku.userinterface.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;

/** A screen as the frame sees it: a main part, a side column, and what can be done there. */
public interface ScreenView {
    Region main();

    Region side();

    /** The screen's actions in groups, which the menu keeps apart. */
    List<List<Action>> menu();

    /** The actions that have a key or a button, and need no place in the menu. */
    default List<Action> shortcuts() {
        return List.of();
    }

    /** What the key help lists besides the actions, by the ids of the texts under {@code gesture.}. */
    default List<String> gestures() {
        return List.of();
    }

    /** The board that is the main part, if one is. It takes the digits and arrows, and the focus comes back to it. */
    default Optional<BoardView> board() {
        return Optional.empty();
    }
}
