package sudoku.problemdomain.reasoning;

import java.util.Optional;
import sudoku.problemdomain.grid.Grid;

/** How many solutions a puzzle has. */
public sealed interface Verdict {
    record None() implements Verdict {}

    record Unique(Grid solution) implements Verdict {}

    record Multiple(Grid first, Grid second) implements Verdict {}

    /** The budget ran out or the search was cancelled. It says nothing about the puzzle. */
    record Unknown() implements Verdict {}

    /** A solution, if one was found. */
    default Optional<Grid> anySolution() {
        if (this instanceof Unique unique) {
            return Optional.of(unique.solution());
        }
        return this instanceof Multiple multiple ? Optional.of(multiple.first()) : Optional.empty();
    }
}
