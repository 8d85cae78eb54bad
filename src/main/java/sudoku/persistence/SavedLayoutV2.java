package sudoku.persistence;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Rules;

/**
 * A layout in format version 2. Any rule's clue fits, so a new rule needs no new version.
 *
 * @param rules for each clue, its rule's id; {@code cells} and {@code values} run beside it
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedLayoutV2(int size, byte[] blocks, String[] rules, int[][] cells, int[][] values) implements Serializable {
    static SavedLayoutV2 of(Layout layout) {
        List<Clue> clues = layout.clues();
        return new SavedLayoutV2(
                layout.size(),
                narrow(numbers(layout.blocks())),
                clues.stream().map(clue -> clue.rule().id().intern()).toArray(String[]::new),
                clues.stream().map(clue -> numbers(clue.cells())).toArray(int[][]::new),
                clues.stream().map(clue -> numbers(clue.values())).toArray(int[][]::new));
    }

    Layout toLayout() {
        return new Layout(
                size,
                list(wide(blocks)),
                IntStream.range(0, rules.length)
                        .mapToObj(index -> new Clue(
                                Rules.withId(rules[index]).orElseThrow(() -> new UnknownIdException(rules[index])),
                                list(cells[index]),
                                list(values[index])))
                        .toList());
    }

    /** A byte for each cell's number. */
    static byte[] narrow(int[] numbers) {
        byte[] bytes = new byte[numbers.length];
        for (int cell = 0; cell < bytes.length; cell++) {
            bytes[cell] = (byte) numbers[cell];
        }
        return bytes;
    }

    static int[] wide(byte[] bytes) {
        return IntStream.range(0, bytes.length).map(cell -> bytes[cell]).toArray();
    }

    private static int[] numbers(List<Integer> list) {
        return list.stream().mapToInt(Integer::intValue).toArray();
    }

    private static List<Integer> list(int[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }
}
