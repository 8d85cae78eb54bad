package sudoku.problemdomain.grid;

import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A set of cell indices below 256, in four words from the lowest cells up. It iterates in reading order. */
public record CellSet(long word0, long word1, long word2, long word3) implements Iterable<Integer> {
    public static final CellSet NONE = new CellSet(0, 0, 0, 0);
    private static final int WORDS = 4;

    public static CellSet of(int... cells) {
        CellSet set = NONE;
        for (int cell : cells) {
            set = set.with(cell);
        }
        return set;
    }

    /** The cells below {@code count} that pass the test. */
    public static CellSet where(int count, IntPredicate test) {
        long[] words = new long[WORDS];
        for (int cell = 0; cell < count; cell++) {
            if (test.test(cell)) {
                words[cell >> 6] |= 1L << cell;
            }
        }
        return new CellSet(words[0], words[1], words[2], words[3]);
    }

    public boolean contains(int cell) {
        return (word(cell >> 6) & (1L << cell)) != 0;
    }

    public CellSet with(int cell) {
        long bit = 1L << cell;
        int word = Objects.checkIndex(cell >> 6, WORDS);
        return new CellSet(
                word0 | (word == 0 ? bit : 0),
                word1 | (word == 1 ? bit : 0),
                word2 | (word == 2 ? bit : 0),
                word3 | (word == 3 ? bit : 0));
    }

    public CellSet without(int cell) {
        return minus(NONE.with(cell));
    }

    public CellSet and(CellSet other) {
        return new CellSet(word0 & other.word0, word1 & other.word1, word2 & other.word2, word3 & other.word3);
    }

    public CellSet or(CellSet other) {
        return new CellSet(word0 | other.word0, word1 | other.word1, word2 | other.word2, word3 | other.word3);
    }

    public CellSet minus(CellSet other) {
        return new CellSet(word0 & ~other.word0, word1 & ~other.word1, word2 & ~other.word2, word3 & ~other.word3);
    }

    public CellSet filter(IntPredicate test) {
        CellSet kept = NONE;
        for (int cell = first(); cell >= 0; cell = after(cell)) {
            if (test.test(cell)) {
                kept = kept.with(cell);
            }
        }
        return kept;
    }

    public boolean intersects(CellSet other) {
        return ((other.word0 & word0) | (other.word1 & word1) | (other.word2 & word2) | (other.word3 & word3)) != 0;
    }

    public boolean containsAll(CellSet other) {
        return ((other.word0 & ~word0) | (other.word1 & ~word1) | (other.word2 & ~word2) | (other.word3 & ~word3)) == 0;
    }

    public boolean isEmpty() {
        return (word0 | word1 | word2 | word3) == 0;
    }

    public int size() {
        return Long.bitCount(word0) + Long.bitCount(word1) + Long.bitCount(word2) + Long.bitCount(word3);
    }

    /** The lowest cell, or -1 if there is none. */
    public int first() {
        return word0 != 0 ? Long.numberOfTrailingZeros(word0) : firstBeyond(0);
    }

    /** The lowest cell above the given one, or -1 if there is none. */
    public int after(int cell) {
        int from = cell + 1;
        long rest = word(from >> 6) & (-1L << from);
        return rest != 0 ? (from & -Long.SIZE) + Long.numberOfTrailingZeros(rest) : firstBeyond(from >> 6);
    }

    /** The other cells that share an edge with one of these, on a grid of some size. */
    public CellSet neighbors(int gridSize) {
        CellSet around = NONE;
        for (int cell = first(); cell >= 0; cell = after(cell)) {
            around = cell % gridSize > 0 ? around.with(cell - 1) : around;
            around = cell % gridSize < gridSize - 1 ? around.with(cell + 1) : around;
            around = cell >= gridSize ? around.with(cell - gridSize) : around;
            around = cell < gridSize * (gridSize - 1) ? around.with(cell + gridSize) : around;
        }
        return around.minus(this);
    }

    /** Whether the cells are in one piece. */
    public boolean isConnected(int gridSize) {
        CellSet reached = NONE;
        for (CellSet edge = isEmpty() ? NONE : of(first());
                !edge.isEmpty();
                edge = and(edge.neighbors(gridSize)).minus(reached)) {
            reached = reached.or(edge);
        }
        return equals(reached);
    }

    public IntStream stream() {
        return IntStream.iterate(first(), cell -> cell >= 0, this::after);
    }

    public int[] toArray() {
        int[] cells = new int[size()];
        int count = 0;
        for (int cell = first(); cell >= 0; cell = after(cell)) {
            cells[count++] = cell;
        }
        return cells;
    }

    @Override
    public PrimitiveIterator.OfInt iterator() {
        return new PrimitiveIterator.OfInt() {
            private int next = first();

            @Override
            public boolean hasNext() {
                return next >= 0;
            }

            @Override
            public int nextInt() {
                if (next < 0) {
                    throw new NoSuchElementException();
                }
                int cell = next;
                next = after(cell);
                return cell;
            }
        };
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }

    private int firstBeyond(int index) {
        if (index < 1 && word1 != 0) {
            return Long.SIZE + Long.numberOfTrailingZeros(word1);
        } else if (index < 2 && word2 != 0) {
            return 2 * Long.SIZE + Long.numberOfTrailingZeros(word2);
        }
        return index < 3 && word3 != 0 ? 3 * Long.SIZE + Long.numberOfTrailingZeros(word3) : -1;
    }

    private long word(int index) {
        return switch (index) {
            case 0 -> word0;
            case 1 -> word1;
            case 2 -> word2;
            case 3 -> word3;
            default -> 0;
        };
    }
}
