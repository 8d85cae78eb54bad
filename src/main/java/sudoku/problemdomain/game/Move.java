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
        SOLUTION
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
