package sudoku.userinterface.logic.play;

import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.userinterface.logic.pages.Selection;

/** The game on the board, as the collaborators of {@link ControlLogic} see it. */
interface CurrentGame {
    SudokuGame game();

    Selection selection();

    Settings settings();

    /** Notes that the player needed a hint of a technique. */
    void hinted(Technique technique);

    void teach(Technique technique);

    void commit(SudokuGame next);

    /** Commits a move or, if it comes to nothing, shows that some cells refuse it. */
    void attempt(SudokuGame next, CellSet cells);
}
