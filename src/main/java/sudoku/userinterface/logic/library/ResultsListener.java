package sudoku.userinterface.logic.library;

import java.util.List;
import sudoku.problemdomain.game.GameResult;

/** A part of the library that shows something derived from the results of games. */
public interface ResultsListener {
    /** The results have been read anew. */
    void show(List<GameResult> results);

    /** The player has left the library. */
    default void onLeave() {}
}
