package sudoku.userinterface;

/** What the tools of a game can do, by key or button. */
public enum Tool {
    TOOLS,
    SUMS,
    NEXT_DIGIT,
    PREVIOUS_DIGIT,
    /** The next digit key goes to the filter. */
    SHOW_DIGIT,
    PAIRS,
    STRONG_LINKS,
    NEXT_DOT,
    NEXT_LINK,
    CLEAR_DRAWING,
    AUTO_NOTES,
    CLEAR_NOTES,
    TRY,
    KEEP_TRIAL,
    END_TRIAL,
    FINISH,
    AFRESH,
    ZOOM,
    SELECT_ALL
}
