package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Geometry;

/** Sets of digits as bare bits, for where a search cannot afford a {@link DigitSet}. */
final class Masks {
    private Masks() {}

    static int highest(int digits) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(digits);
    }

    static boolean isSettled(int digits) {
        return (digits & (digits - 1)) == 0;
    }

    /** The digits from one to another, both included. Either may lie beyond those of any grid. */
    static int between(int least, int most) {
        return upTo(most) & ~upTo(least - 1);
    }

    static int upTo(int digit) {
        return (1 << Math.max(0, Math.min(digit, Geometry.LARGEST))) - 1;
    }

    static int from(int digit) {
        return between(digit, Geometry.LARGEST);
    }
}
