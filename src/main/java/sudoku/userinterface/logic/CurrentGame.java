package sudoku.userinterface.logic;

import sudoku.problemdomain.SudokuGame;
import sudoku.problemdomain.Technique;

/** The game on the board, as the collaborators of {@link ControlLogic} see it. */
interface CurrentGame {
    SudokuGame game();

    Selection selection();

    boolean tidiesNotes();

    /** Opens something to leaf through. */
    void browse(Tour tour);

    /** Notes that the player needed a hint of a technique. */
    void hinted(Technique technique);

    void teach(Technique technique);

    void commit(SudokuGame next);
}
