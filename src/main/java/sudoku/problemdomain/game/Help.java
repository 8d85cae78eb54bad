package sudoku.problemdomain.game;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** How much help the player has taken. Undo does not give it back. */
public record Help(Map<Kind, Integer> counts) {
    public static final Help NONE = new Help(Map.of());

    /** Saves store these by id. */
    public enum Kind {
        HINT,
        REVEAL,
        CHECK,
        /** A wrong entry shown as it was made, by the setting that compares with the solution. */
        FLAGGED_MISTAKE,
        /** A return to a checkpoint, which sets the clock back. */
        CHECKPOINT,
        /** A look at the steps of the solution. */
        PATH,
        /** A game that began with entries made elsewhere, with most of its cells given, or after another attempt. */
        HEAD_START,
        /** A look at the solution, before a restart. */
        SOLUTION,
        /** Having many singles placed, in a puzzle that needs nothing else. */
        FINISH
    }

    public Help {
        if (counts.values().stream().anyMatch(count -> count < 1)) {
            throw new IllegalArgumentException("Help that was not taken is left out");
        }
        counts = Collections.unmodifiableMap(new TreeMap<>(counts));
    }

    public Help plus(Kind kind) {
        Map<Kind, Integer> more = new HashMap<>(counts);
        more.merge(kind, 1, Integer::sum);
        return new Help(more);
    }

    public boolean isNone() {
        return counts.isEmpty();
    }

    public int count(Kind kind) {
        return counts.getOrDefault(kind, 0);
    }
}
