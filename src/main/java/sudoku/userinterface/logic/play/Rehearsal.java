package sudoku.userinterface.logic.play;

import java.util.Optional;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.rules.GridKind;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.logic.pages.Selection;

/** Tries a stored game away from the window, so that one that cannot be shown does not keep the window from opening. */
public final class Rehearsal {

    private Rehearsal() {}

    /** Works out what the screen would show of the game, and shows none of it. */
    public static void of(SudokuGame game) {
        Selection selection = Selection.first(game);
        new PlayScene(game, PlayState.Phase.PLAYING, selection, InputMode.PLAIN, Optional.empty(), Optional.empty())
                .state(
                        Settings.DEFAULT,
                        PlayState.Saving.DONE,
                        false,
                        RestingCards.panel(game, selection.cells(), Settings.DEFAULT, Optional.empty()),
                        GridKind.title(game.geometry()));
    }
}
