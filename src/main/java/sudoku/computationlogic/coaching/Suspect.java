package sudoku.computationlogic.coaching;

import java.util.Optional;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;

/** A given that may be mistyped, with the likeliest change to it that leaves exactly one solution, if any does. */
public record Suspect(int cell, Optional<Correction> correction) {
    /** A way to mend a typo. */
    public sealed interface Correction {
        /** The cell has another digit: most likely this one, but any of {@code possible} leaves one solution. */
        record Retype(int digit, DigitSet possible) implements Correction {}

        /** The digit changes places with what is in a neighboring cell, which may be nothing. */
        record Shift(int neighbor) implements Correction {}

        /** The cell is empty. */
        record Drop() implements Correction {}
    }

    /** Whether there is a correction, and no other digit would do as well. */
    public boolean isPlain() {
        return correction
                .filter(how -> !(how instanceof Correction.Retype retype)
                        || retype.possible().size() == 1)
                .isPresent();
    }

    public Grid mend(Grid givens) {
        Correction how = correction.orElseGet(Correction.Drop::new);
        if (how instanceof Correction.Shift shift) {
            return givens.with(cell, givens.get(shift.neighbor())).with(shift.neighbor(), givens.get(cell));
        }
        return givens.with(cell, how instanceof Correction.Retype retype ? retype.digit() : 0);
    }
}
