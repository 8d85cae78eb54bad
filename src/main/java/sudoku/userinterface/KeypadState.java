package sudoku.userinterface;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.CellContent;

/**
 * How the keypad looks.
 *
 * @param armed the digit that a click on a cell places, or 0
 */
public record KeypadState(Mode mode, List<Key> keys, int armed) {

    /** The keys for typing a number. */
    public static final KeypadState DECIMAL = uncounted(Mode.DIGIT, IntStream.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 0), 0);

    /** A digit and, where that is counted, how many more of it the grid needs. */
    public record Key(int digit, OptionalInt left) {}

    /** A key for each color or, in the other modes, for each digit with how many of it remain. */
    public static KeypadState of(Mode mode, List<Integer> remaining, int armed) {
        return mode == Mode.COLOR
                ? uncounted(mode, IntStream.rangeClosed(1, CellContent.COLORS), armed)
                : new KeypadState(
                        mode,
                        IntStream.range(0, remaining.size())
                                .mapToObj(index -> new Key(index + 1, OptionalInt.of(remaining.get(index))))
                                .toList(),
                        armed);
    }

    /** The keys from 1 to a number, with nothing counted. */
    public static KeypadState upTo(int last) {
        return uncounted(Mode.DIGIT, IntStream.rangeClosed(1, last), 0);
    }

    private static KeypadState uncounted(Mode mode, IntStream digits, int armed) {
        return new KeypadState(
                mode,
                digits.mapToObj(digit -> new Key(digit, OptionalInt.empty())).toList(),
                armed);
    }
}
