package sudoku.drawing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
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
        twins(layout, tag);
        regions(layout, tag);
        return tags;
    }

    /** Areas that are one another slid along need only a letter each. In any others, every pair of cells is numbered too. */
    private static void twins(Layout layout, BiConsumer<Integer, String> tag) {
        List<Set<CellSet>> families = new ArrayList<>();
        List<Clue> turned = new ArrayList<>();
        for (Clue clone : withLook(layout, Look.CLONE)) {
            if (isSlid(clone, layout.size())) {
                Set<CellSet> family = new HashSet<>(Shades.halves(clone));
                List<Set<CellSet>> related = families.stream()
                        .filter(other -> !Collections.disjoint(other, family))
                        .toList();
                families.removeAll(related);
                related.forEach(family::addAll);
                families.add(family);
            } else {
                turned.add(clone);
            }
        }
        for (int index = 0; index < families.size(); index++) {
            for (CellSet area : families.get(index)) {
                tag.accept(area.first(), letter('A', index));
            }
        }
        for (int index = 0; index < turned.size(); index++) {
            List<Integer> cells = turned.get(index).cells();
            for (int slot = 0; slot < cells.size(); slot++) {
                tag.accept(cells.get(slot), letter('A', families.size() + index) + (slot % (cells.size() / 2) + 1));
            }
        }
    }

    private static void regions(Layout layout, BiConsumer<Integer, String> tag) {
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
    }

    /** Whether the twins are in one piece each, and lie the same way round. */
    private static boolean isSlid(Clue clone, int size) {
        List<Integer> cells = clone.cells();
        int half = cells.size() / 2;
        long shifts = IntStream.range(0, half)
                .mapToObj(index -> List.of(
                        cells.get(half + index) / size - cells.get(index) / size,
                        cells.get(half + index) % size - cells.get(index) % size))
                .distinct()
                .count();
        return shifts == 1 && Shades.halves(clone).get(0).isConnected(size);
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
