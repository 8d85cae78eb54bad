package sudoku.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;

/** The key under which f-puzzles keeps each rule. The shape of its value follows from how the rule's clues are entered. */
final class FPuzzlesKeys {
    private static final Map<Rule, String> KEYS =
            Map.of(Rules.FALLING_DIAGONAL, "diagonal-", Rules.RISING_DIAGONAL, "diagonal+", Rules.CAGE, "killercage");
    private static final Pattern CELL = Pattern.compile("[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})");

    private FPuzzlesKeys() {}

    static boolean isRule(String key) {
        return KEYS.containsValue(key);
    }

    static boolean hold(Layout layout) {
        return KEYS.keySet().containsAll(layout.rules());
    }

    static List<Clue> read(Json root, int size) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (Map.Entry<Rule, String> key : KEYS.entrySet()) {
            Json value = root.get(key.getValue());
            clues.addAll(
                    switch (key.getKey().gesture()) {
                        case SWITCH -> value.isEmpty() ? List.of() : List.of(Clue.of(key.getKey()));
                        case AREA -> areas(key.getKey(), value, size);
                    });
        }
        return clues;
    }

    /** The keys of a layout's rules, with their values. Switches come first. */
    static Map<String, Object> write(Layout layout) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Rule rule : layout.rules().stream()
                .sorted(Comparator.comparing(Rule::gesture))
                .toList()) {
            fields.put(
                    Objects.requireNonNull(KEYS.get(rule), rule.id()),
                    switch (rule.gesture()) {
                        case SWITCH -> true;
                        case AREA ->
                            layout.cluesOf(rule).stream()
                                    .map(clue -> area(clue, layout.size()))
                                    .toList();
                    });
        }
        return fields;
    }

    private static List<Clue> areas(Rule rule, Json entries, int size) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (Json entry : entries.items()) {
            if (!entry.get("value").text().strip().matches("[0-9]{1,3}")) {
                throw FormatException.unsupported("open-cage");
            }
            CellSet cells = CellSet.NONE;
            for (Json name : entry.get("cells").items()) {
                cells = cells.with(cell(name, size));
            }
            clues.add(new Clue(
                    rule,
                    cells.stream().boxed().toList(),
                    List.of(entry.get("value").number())));
        }
        return clues;
    }

    private static Map<String, Object> area(Clue clue, int size) {
        return new TreeMap<>(Map.of(
                "value",
                clue.values().get(0).toString(),
                "cells",
                clue.cells().stream()
                        .map(cell -> "R" + (cell / size + 1) + "C" + (cell % size + 1))
                        .toList()));
    }

    private static int cell(Json name, int size) throws FormatException {
        Matcher cell = CELL.matcher(name.text());
        int row = cell.matches() ? Integer.parseInt(cell.group(1)) : 0;
        int column = row == 0 ? 0 : Integer.parseInt(cell.group(2));
        if (Math.min(row, column) < 1 || Math.max(row, column) > size) {
            throw name.unexpected();
        }
        return (row - 1) * size + column - 1;
    }
}
