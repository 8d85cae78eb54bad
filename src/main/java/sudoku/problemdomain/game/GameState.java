package sudoku.problemdomain.game;

/** How far a game has come. It is derived from the game, never stored. */
public enum GameState {
    NEW,
    ACTIVE,
    COMPLETE,
    /** The player asked to see the solution. */
    GIVEN_UP;

    public boolean isOver() {
        return this == COMPLETE || this == GIVEN_UP;
    }
}
