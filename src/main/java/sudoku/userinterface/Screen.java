package sudoku.userinterface;

/** The parts of the program that fill the window, one at a time. */
public enum Screen {
    PLAY,
    ENTER,
    LIBRARY,
    LEARN,
    /** A lesson or a drill, under the tab of the course. */
    LESSON,
    /** It has no tab. */
    NEW_GAME
}
