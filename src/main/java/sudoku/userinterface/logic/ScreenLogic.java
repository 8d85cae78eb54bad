package sudoku.userinterface.logic;

import java.util.Optional;

/** What the frame tells the presenter of the screen that is showing. */
public interface ScreenLogic {
    /** Something that the screen shows has changed outside it. */
    void refresh();

    /** The screen is about to be seen. */
    default void onEnter() {
        refresh();
    }

    /** The player has gone to another screen, or quit. */
    default void onLeave() {}

    default void onMinimized() {}

    /** The store has written something, or has failed to. */
    default void onSaveResult() {}

    /** What exporting and printing act on while the screen shows, if it has something of its own. */
    default Optional<Subject> subject() {
        return Optional.empty();
    }

    /** Called several times a second. */
    default void onTick() {}
}
