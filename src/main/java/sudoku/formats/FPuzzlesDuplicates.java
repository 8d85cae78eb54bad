package sudoku.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;

/** SudokuPad ignores the keys that an add-on gave f-puzzles, and shows their clues only if each is written once more, as a marked drawing. */
final class FPuzzlesDuplicates {
    private static final String MARK = "fromConstraint";
    private static final double LINE_WIDTH = 0.25;
    private static final double TEXT_SIZE = 0.4;

    /** The add-on's name for a line, and its color. */
    private record Style(String name, String color) {}

    private static final Style WHISPERS = new Style("Whispers", "#67F067");
    private static final Map<Rule, Style> STYLES = Map.of(
            Rules.WHISPERS, WHISPERS,
            Rules.RENBAN, new Style("Renban", "#F067F0"),
            Rules.REGION_SUM, new Style("Region Sum Line", "#2ECBFF"));

    private FPuzzlesDuplicates() {}

    static Map<String, Object> write(Layout layout) {
        Map<String, List<Object>> drawings = new TreeMap<>();
        boolean numbered = numbersWhispers(layout);
        for (Clue clue : layout.clues()) {
            Style style = STYLES.get(clue.rule());
            List<String> names = FPuzzlesEntry.names(clue.cells(), layout.size());
            if (style != null) {
                drawings.computeIfAbsent("line", key -> new ArrayList<>())
                        .add(new TreeMap<>(Map.of(
                                "lines",
                                List.of(names),
                                "outlineC",
                                style.color,
                                "width",
                                LINE_WIDTH,
                                MARK,
                                style.name)));
            }
            if (numbered && clue.rule().equals(Rules.WHISPERS)) {
                String gap = Integer.toString(gap(clue, layout));
                drawings.computeIfAbsent("text", key -> new ArrayList<>())
                        .add(new TreeMap<>(Map.of(
                                "cells",
                                names.subList(0, 2),
                                "value",
                                gap,
                                "fontC",
                                "#000000",
                                "size",
                                TEXT_SIZE,
                                MARK,
                                WHISPERS.name)));
            }
        }
        return new TreeMap<>(drawings);
    }

    /** Whether its whisper lines ask for different gaps, so that each has to show its own. */
    static boolean numbersWhispers(Layout layout) {
        return layout.cluesOf(Rules.WHISPERS).stream()
                        .map(clue -> gap(clue, layout))
                        .distinct()
                        .count()
                > 1;
    }

    static int gap(Clue whispers, Layout layout) {
        return whispers.values().stream().findFirst().orElse(Rules.usualGap(layout.size()));
    }

    /** Whether a drawing only repeats a clue. A program without the add-on may have dropped the clue and kept the drawing. */
    static boolean repeats(Json drawing, Layout layout) throws FormatException {
        if (drawing.get(MARK).isEmpty() && drawing.get("isNewConstraint").isEmpty()) {
            return false;
        } else if (!drawing.has("lines")) {
            return drawing.get(MARK).text().equals(WHISPERS.name) && numbersWhispers(layout);
        }
        Set<Object> lines = layout.clues().stream()
                .filter(clue -> STYLES.containsKey(clue.rule()))
                .map(clue -> FPuzzlesEntry.names(clue.cells(), layout.size()))
                .collect(Collectors.toSet());
        return drawing.get("lines").items().stream().allMatch(line -> lines.contains(line.value()));
    }
}
