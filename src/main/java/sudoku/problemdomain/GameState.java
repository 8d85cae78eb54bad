package sudoku.problemdomain;

/** How far a game has come. It is derived from the game, never stored. */
public enum GameState {
    NEW,
    ACTIVE,
    COMPLETE;

    public boolean isOver() {
        return this == COMPLETE;
    }
}
