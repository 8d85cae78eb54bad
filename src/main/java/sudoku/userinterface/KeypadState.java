package sudoku.userinterface;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.CellContent;

/**
 * How the keypad looks.
 *
 * @param armed the digit that a click on a cell places, or 0
 * @param repeats whether a key is often meant twice in a row, so that a double click counts as two
 */
public record KeypadState(Mode mode, List<Key> keys, int armed, boolean repeats) {

    /** The keys for typing a number. */
    public static final KeypadState DECIMAL =
            new KeypadState(Mode.DIGIT, uncounted(IntStream.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 0)), 0, true);

    /** A digit and, where that is counted, how many more of it the grid needs. */
    public record Key(int digit, OptionalInt left) {}

    /** A key for each color or, in the other modes, for each digit with how many of it remain. */
    public static KeypadState of(Mode mode, List<Integer> remaining, int armed) {
        List<Key> keys = mode == Mode.COLOR
                ? uncounted(IntStream.rangeClosed(1, CellContent.COLORS))
                : IntStream.range(0, remaining.size())
                        .mapToObj(index -> new Key(index + 1, OptionalInt.of(remaining.get(index))))
                        .toList();
        return new KeypadState(mode, keys, armed, false);
    }

    /** The digits of a grid, with nothing counted. */
    public static KeypadState choosing(int size) {
        return new KeypadState(Mode.DIGIT, uncounted(IntStream.rangeClosed(1, size)), 0, false);
    }

    /** The keys for numbering regions. */
    public static KeypadState upTo(int last) {
        return new KeypadState(Mode.DIGIT, uncounted(IntStream.rangeClosed(1, last)), 0, true);
    }

    private static List<Key> uncounted(IntStream digits) {
        return digits.mapToObj(digit -> new Key(digit, OptionalInt.empty())).toList();
    }
}
