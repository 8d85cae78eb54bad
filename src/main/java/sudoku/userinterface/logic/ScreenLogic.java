package sudoku.userinterface.logic;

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

    /** Called several times a second. */
    default void onTick() {}
}
