package sudoku.computationlogic.coaching;

import java.util.List;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Step;

/** What the coach has to say about the player's board. A mistake comes before any step. */
public sealed interface Advice {
    /** A step, with the position that it was found in. */
    record Next(Step step, Position position) implements Advice {}

    /** Entries that are not the solution's. */
    record WrongEntries(CellSet cells) implements Advice {}

    /** Full notes from which the true digits have been struck. */
    record LostNotes(List<Candidate> candidates) implements Advice {}

    /** Nothing is wrong, and no known technique applies. */
    record Stuck() implements Advice {}
}
