package sudoku.userinterface;

import java.time.Duration;
import java.util.Optional;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;

/**
 * How the game's screen looks.
 *
 * @param time empty if the player has hidden the timer
 * @param trial what is being tried, while a trial is open
 */
public record PlayState(
        Phase phase,
        Optional<Level> level,
        Message title,
        Message subtitle,
        Saving saving,
        Optional<Duration> time,
        BoardState board,
        KeypadState keypad,
        boolean canUndo,
        boolean canRedo,
        boolean over,
        Optional<Message> trial,
        Panel panel) {
    /** Whether the disk has the game as it is shown. Its word is under {@code saving.ID}. */
    public enum Saving {
        DONE,
        PENDING,
        FAILING
    }

    public enum Phase {
        PLAYING,
        PAUSED,
        /** The board shows something other than the game, and the card has the whole side column. */
        VIEWING,
        WON,
        GIVEN_UP
    }
}
