package sudoku.drawing;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;

/**
 * The letters that tell which shaded cells belong together. Twins have a capital, and extra regions a small letter where
 * their shapes do not tell them apart.
 */
final class Tags {
    private static final int LETTERS = 26;

    private Tags() {}

    /** For each cell that has any. */
    static Map<Integer, String> of(Layout layout) {
        Map<Integer, String> tags = new TreeMap<>();
        BiConsumer<Integer, String> tag = (cell, text) -> tags.merge(cell, text, (one, other) -> one + " " + other);
        List<Clue> clones = withLook(layout, Look.CLONE);
        for (int index = 0; index < clones.size(); index++) {
            twins(clones.get(index).cells(), layout.size(), letter('A', index), tag);
        }
        List<CellSet> regions =
                withLook(layout, Look.SHADE).stream().map(Clue::cellSet).toList();
        boolean overlap = regions.stream().reduce(CellSet.NONE, CellSet::or).size()
                < regions.stream().mapToInt(CellSet::size).sum();
        if (regions.size() > 1 && (overlap || !regions.stream().allMatch(cells -> cells.isConnected(layout.size())))) {
            for (int index = 0; index < regions.size(); index++) {
                for (int cell : regions.get(index)) {
                    tag.accept(cell, letter('a', index));
                }
            }
        }
        return tags;
    }

    /** If one twin is the other slid along, in one piece, a letter on each is enough. Otherwise every pair of cells is numbered. */
    private static void twins(List<Integer> cells, int size, String letter, BiConsumer<Integer, String> tag) {
        int half = cells.size() / 2;
        CellSet first = CellSet.of(
                cells.stream().limit(half).mapToInt(Integer::intValue).toArray());
        long shifts = IntStream.range(0, half)
                .mapToObj(index -> List.of(
                        cells.get(half + index) / size - cells.get(index) / size,
                        cells.get(half + index) % size - cells.get(index) % size))
                .distinct()
                .count();
        boolean slid = shifts == 1 && first.isConnected(size);
        for (int index = 0; index < half; index++) {
            if (!slid || cells.get(index) == first.first()) {
                String text = slid ? letter : letter + (index + 1);
                Stream.of(cells.get(index), cells.get(half + index)).distinct().forEach(cell -> tag.accept(cell, text));
            }
        }
    }

    private static String letter(char first, int index) {
        return Character.toString(first + index % LETTERS).repeat(1 + index / LETTERS);
    }

    private static List<Clue> withLook(Layout layout, Look look) {
        return layout.clues().stream()
                .filter(clue -> clue.rule().look() == look)
                .toList();
    }
}
