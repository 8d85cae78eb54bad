package sudoku.problemdomain.grid;

import java.util.Arrays;
import java.util.Comparator;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** A set of the digits 1 to 16. Bit 0 stands for the digit 1. */
public record DigitSet(int bits) implements Iterable<Integer> {
    public static final DigitSet NONE = new DigitSet(0);
    /** As in a dictionary, with each set written from its lowest digit. */
    public static final Comparator<DigitSet> LEXICAL =
            Comparator.comparing(digits -> digits.stream().toArray(), Arrays::compare);

    private static final String SYMBOLS = "123456789ABCDEFG";

    public DigitSet {
        if (bits >>> Geometry.LARGEST != 0) {
            throw new IllegalArgumentException("Digits run from 1 to " + Geometry.LARGEST);
        }
    }

    public static DigitSet of(int... digits) {
        int bits = 0;
        for (int digit : digits) {
            bits |= bit(digit);
        }
        return new DigitSet(bits);
    }

    public static DigitSet upTo(int size) {
        return new DigitSet((1 << size) - 1);
    }

    public static int bit(int digit) {
        return 1 << (digit - 1);
    }

    /** The smallest digit of a mask that is not empty. */
    public static int lowest(int bits) {
        return Integer.numberOfTrailingZeros(bits) + 1;
    }

    /** How a digit is written: 1 to 9, then A to G. */
    public static char symbol(int digit) {
        return SYMBOLS.charAt(digit - 1);
    }

    /** The digit that a symbol of either case stands for, or 0. */
    public static int digitOf(char symbol) {
        return SYMBOLS.indexOf(Character.toUpperCase(symbol)) + 1;
    }

    public boolean contains(int digit) {
        return digit > 0 && (bits & bit(digit)) != 0;
    }

    public DigitSet with(int digit) {
        return new DigitSet(bits | bit(digit));
    }

    public DigitSet without(int digit) {
        return new DigitSet(bits & ~bit(digit));
    }

    public DigitSet toggled(int digit) {
        return new DigitSet(bits ^ bit(digit));
    }

    public DigitSet and(DigitSet other) {
        return new DigitSet(bits & other.bits);
    }

    public DigitSet or(DigitSet other) {
        return new DigitSet(bits | other.bits);
    }

    public DigitSet minus(DigitSet other) {
        return new DigitSet(bits & ~other.bits);
    }

    public int size() {
        return Integer.bitCount(bits);
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public IntStream stream() {
        return IntStream.iterate(bits, rest -> rest != 0, rest -> rest & (rest - 1))
                .map(DigitSet::lowest);
    }

    @Override
    public PrimitiveIterator.OfInt iterator() {
        return new PrimitiveIterator.OfInt() {
            private int rest = bits;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public int nextInt() {
                if (rest == 0) {
                    throw new NoSuchElementException();
                }
                int digit = lowest(rest);
                rest &= rest - 1;
                return digit;
            }
        };
    }
}
