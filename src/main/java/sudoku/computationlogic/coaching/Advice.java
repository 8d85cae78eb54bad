package sudoku.computationlogic.coaching;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.Step;

/** What the coach has to say about the player's board. A mistake comes before any step. */
public sealed interface Advice {
    /** The first step on the way to the next digit. */
    record Next(Route route) implements Advice {
        public Step step() {
            return route.first();
        }

        public Position position() {
            return route.start();
        }
    }

    /** Entries that are not the solution's. */
    record WrongEntries(CellSet cells) implements Advice {}

    /** True digits that complete notes lack or, with {@code corners}, that the corner marks of a box pass over. */
    record LostNotes(List<Candidate> candidates, boolean corners) implements Advice {}

    /** Nothing is wrong, and no known technique applies. */
    record Stuck() implements Advice {}
}
