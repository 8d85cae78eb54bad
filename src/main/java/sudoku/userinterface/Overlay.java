package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;

/**
 * What the player's tools and settings add to a board.
 *
 * @param anchor the note from which a link is being drawn
 * @param rows whether notes stand in a centered row, and not each in its own place
 * @param zoomed whether only the part around the cursor shows, enlarged
 */
public record Overlay(List<Tie> ties, Optional<Candidate> anchor, boolean rows, boolean zoomed) {
    public static final Overlay NONE = new Overlay(List.of(), Optional.empty(), false, false);

    /** A line between two notes. */
    public record Tie(Candidate from, Candidate to, Kind kind) {}

    public enum Kind {
        /** A strong link that the filter shows. */
        FOUND,
        STRONG,
        WEAK
    }
}
