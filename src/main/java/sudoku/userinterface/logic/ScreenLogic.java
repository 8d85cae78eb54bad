package sudoku.userinterface.logic;

/** What the frame tells the presenter of the screen that is showing. */
public interface ScreenLogic {
    /** The screen is about to be seen, or something that it shows has changed outside it. */
    void refresh();

    /** The player has gone to another screen, minimized the window or quit. */
    default void onLeave() {}

    /** Called several times a second. */
    default void onTick() {}
}
