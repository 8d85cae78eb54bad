package sudoku.problemdomain.game;

import java.util.Objects;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;

/** Something that the player has drawn in a cell to think with. Hints and checks take no notice of it. */
public sealed interface Scribble {
    /** Whether it names only digits and cells that a grid has. */
    boolean fits(Geometry geometry);

    /** A colored shape behind a note. {@code paint} runs from 1 to {@link #PAINTS}. */
    record Dot(int digit, int paint) implements Scribble {
        public static final int PAINTS = 4;

        public Dot {
            Objects.checkIndex(paint - 1, PAINTS);
        }

        @Override
        public boolean fits(Geometry geometry) {
            return geometry.allDigits().contains(digit);
        }
    }

    /** A line from a note to another, which comes later in reading order. */
    record Link(int digit, Candidate to, boolean strong) implements Scribble {
        @Override
        public boolean fits(Geometry geometry) {
            return geometry.allDigits().contains(digit)
                    && geometry.allDigits().contains(to.digit())
                    && to.cell() < geometry.cellCount();
        }
    }

    /** A combination that is crossed off for the cage which begins in this cell. */
    record Strike(DigitSet combination) implements Scribble {
        @Override
        public boolean fits(Geometry geometry) {
            return combination.minus(geometry.allDigits()).isEmpty();
        }
    }
}
