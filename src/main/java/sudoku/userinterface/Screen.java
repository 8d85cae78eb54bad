package sudoku.userinterface;

/** The parts of the program that fill the window, one at a time. */
public enum Screen {
    PLAY,
    ENTER,
    LIBRARY,
    LEARN,
    /** It has no tab. */
    NEW_GAME
}
