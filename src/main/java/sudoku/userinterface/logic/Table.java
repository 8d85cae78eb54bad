package sudoku.userinterface.logic;

import sudoku.problemdomain.SudokuGame;

/** The game on the board, as the collaborators of {@link ControlLogic} see it. */
interface Table {
    SudokuGame game();

    Selection selection();

    boolean tidiesNotes();

    void commit(SudokuGame next);
}
