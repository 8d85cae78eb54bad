package sudoku.userinterface;

/** The parts of the program that fill the window, one at a time. */
public enum Screen {
    PLAY,
    ENTER,
    /** A picture beside what was read of it, under the tab for entering a puzzle. */
    PHOTO,
    LIBRARY,
    LEARN,
    /** A lesson or a drill, under the tab of the course. */
    LESSON,
    /** It has no tab. */
    NEW_GAME;

    /** The screen whose tab is chosen while this one shows. */
    public Screen tab() {
        return this == LESSON ? LEARN : this == PHOTO ? ENTER : this;
    }
}
