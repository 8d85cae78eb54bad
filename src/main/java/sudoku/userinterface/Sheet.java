package sudoku.userinterface;

/** What takes the place of the side column for a while. Nothing ever covers the board. */
public enum Sheet {
    NONE,
    CALENDAR,
    EXPORT,
    PRINT,
    SETTINGS,
    HOW_TO_PLAY,
    KEYS,
    ABOUT
}
