package sudoku.userinterface;

/** What a button on a card asks for. Its id is the key of its label. */
public enum Choice {
    HINT,
    CHECK,
    REVEAL,
    MORE,
    BACK,
    CLOSE,
    PLACE,
    REMOVE,
    TAKE_OUT,
    GO_BACK,
    RESTORE_NOTES,
    NEW_GAME,
    RESTART,
    GIVE_UP,
    WHY, WHY_NOT, WALK, PATH, ABOUT, PREVIOUS,
    NEXT,
    CHECKPOINTS,
    KEEP,
    RETURN,
    FORGET,
    SOLVE_CELL,
    SOLVE_ALL,
    SEARCH,
    SOLUTIONS,
    MEND,
    SUSPECTS,
    DIG,
    DIG_NOW,
    PLAY_ANYWAY
}
