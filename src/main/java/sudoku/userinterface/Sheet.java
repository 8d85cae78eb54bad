package sudoku.userinterface;

/** What takes the place of the side column for a while. Nothing ever covers the board. */
public enum Sheet {
    NONE,
    NEW_GAME,
    EXPORT,
    PRINT,
    SETTINGS,
    KEYS
}
