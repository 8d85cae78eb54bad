package sudoku.userinterface;

/** What a player can ask about a game at any time, by key, menu or button. */
public enum Request {
    HINT,
    ANOTHER,
    ALL_STEPS,
    CHECK,
    REVEAL,
    WHY_NOT,
    GIVE_UP,
    ABOUT,
    PATH,
    REVIEW,
    KEEP,
    CHECKPOINTS
}
