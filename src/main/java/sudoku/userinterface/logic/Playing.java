package sudoku.userinterface.logic;

import sudoku.problemdomain.game.SudokuGame;

/** The game on the Play screen, as the other screens' presenters see it. */
public interface Playing {
    SudokuGame game();

    /** Leaves the game for another, or takes a new version of the same. */
    void play(SudokuGame next);
}
