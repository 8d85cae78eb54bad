package sudoku.problemdomain;

import java.util.Optional;

/** A given that may be mistyped, with the likeliest change to it that leaves exactly one solution, if any does. */
public record Suspect(int cell, Optional<Correction> correction) {
    /** A way to mend a typo. */
    public sealed interface Correction {
        /** The cell has another digit. */
        record Retype(int digit) implements Correction {}

        /** The digit changes places with what is in a neighboring cell, which may be nothing. */
        record Shift(int neighbor) implements Correction {}

        /** The cell is empty. */
        record Drop() implements Correction {}
    }

    public Grid mend(Grid givens) {
        Correction how = correction.orElseGet(Correction.Drop::new);
        if (how instanceof Correction.Shift shift) {
            return givens.with(cell, givens.get(shift.neighbor())).with(shift.neighbor(), givens.get(cell));
        }
        return givens.with(cell, how instanceof Correction.Retype retype ? retype.digit() : 0);
    }
}
