package sudoku.problemdomain.game;

import java.time.Duration;
import java.util.List;

/**
 * The cell changes of one gesture, and the time on the clock. It records effects and not intentions, so a saved game
 * replays the same whatever the settings have become.
 */
public record Move(Source source, Duration time, List<Change> changes) {
    /** Whose doing the move was. Saves store these by id. */
    public enum Source {
        PLAYER,
        /** Filling in notes. */
        FILL,
        HINT,
        REVEAL,
        RESTART,
        IMPORT,
        CHECKPOINT,
        /** Giving up. */
        SOLUTION,
        /** Taking out the notes that the rules forbid. */
        TIDY,
        /** Switching automatic notes on, which fills them in. */
        AUTO_ON,
        AUTO_OFF,
        /** Colors, links and struck combinations. */
        DRAWING,
        /** Beginning a trial. It changes no cell, and nor does keeping one. */
        TRIAL,
        KEEP,
        /** Ending a trial by bringing back the board on which it began. */
        TAKE_BACK,
        /** Placing the singles that are left. */
        FINISH;

        /** Whether it writes every candidate into the cells that it changes. */
        public boolean fills() {
            return this == FILL || this == AUTO_ON;
        }

        /** Whether it puts another board in place of this one, so that its digits were not entered then. */
        public boolean jumps() {
            return this == RESTART || this == IMPORT || this == CHECKPOINT || this == TAKE_BACK;
        }

        boolean endsTrial() {
            return this == KEEP || this == SOLUTION || jumps();
        }
    }

    public record Change(int cell, CellContent before, CellContent after) {
        /** Whether the change puts a digit in the cell that was not there. */
        public boolean placesDigit() {
            return after.digit() != 0 && after.digit() != before.digit();
        }
    }

    public Move {
        changes = List.copyOf(changes);
    }

    List<Change> reversed() {
        return changes.stream()
                .map(change -> new Change(change.cell, change.after, change.before))
                .toList();
    }
}
