package sudoku.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Term;

/** The key under which f-puzzles keeps each rule. The shape of its value follows from how the rule's clues are entered. */
final class FPuzzlesKeys {
    /** The key whose list names further rules. */
    private static final String NEGATIVE = "negative";

    private static final Map<Rule, String> NEGATIVES = Map.of(Rules.ALL_BLACK_DOTS, "ratio", Rules.ALL_XV, "xv");
    private static final Map<Rule, String> KEYS = Map.ofEntries(
            Map.entry(Rules.FALLING_DIAGONAL, "diagonal-"),
            Map.entry(Rules.RISING_DIAGONAL, "diagonal+"),
            Map.entry(Rules.CAGE, "killercage"),
            Map.entry(Rules.THERMOMETER, "thermometer"),
            Map.entry(Rules.ARROW, "arrow"),
            Map.entry(Rules.WHITE_DOT, "difference"),
            Map.entry(Rules.BLACK_DOT, "ratio"),
            Map.entry(Rules.NON_CONSECUTIVE, "nonconsecutive"),
            Map.entry(Rules.XV, "xv"),
            Map.entry(Rules.WHISPERS, "whispers"),
            Map.entry(Rules.RENBAN, "renban"),
            Map.entry(Rules.REGION_SUM, "regionsumline"),
            Map.entry(Rules.PALINDROME, "palindrome"),
            Map.entry(Rules.BETWEEN, "betweenline"),
            Map.entry(Rules.QUADRUPLE, "quadruple"),
            Map.entry(Rules.CLONE, "clone"),
            Map.entry(Rules.ODD, "odd"),
            Map.entry(Rules.EVEN, "even"),
            Map.entry(Rules.MINIMUM, "minimum"),
            Map.entry(Rules.MAXIMUM, "maximum"),
            Map.entry(Rules.SANDWICH, "sandwichsum"),
            Map.entry(Rules.LITTLE_KILLER, "littlekillersum"),
            Map.entry(Rules.EXTRA_REGION, "extraregion"),
            Map.entry(Rules.DISJOINT_GROUPS, "disjointgroups"),
            Map.entry(Rules.ANTI_KNIGHT, "antiknight"),
            Map.entry(Rules.ANTI_KING, "antiking"));

    /** What an entry may have. Anything else might change its meaning. */
    private static final Set<String> FIELDS = Set.of(
            "cell",
            "cells",
            "cloneCells",
            "lines",
            "direction",
            "value",
            "values",
            "baseC",
            "outlineC",
            "fontC",
            "width");

    private FPuzzlesKeys() {}

    static boolean isRule(String key) {
        return KEYS.containsValue(key) || key.equals(NEGATIVE);
    }

    /** Given candidates are kept in the grid's cells. */
    static boolean hold(Layout layout) {
        return layout.rules().stream()
                .allMatch(rule ->
                        keyOf(rule).isPresent() || NEGATIVES.containsKey(rule) || rule.equals(Rules.CANDIDATES));
    }

    static List<Clue> read(Json root, int size) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (Rule rule : Rules.all().stream().filter(KEYS::containsKey).toList()) {
            Json value = root.get(keyOf(rule).orElseThrow());
            if (rule.gesture() == Gesture.SWITCH) {
                clues.addAll(value.flag() ? List.of(Clue.of(rule)) : List.of());
            } else {
                for (Json entry : value.itemsIfAny()) {
                    clues.addAll(FPuzzlesExtras.isRemark(entry) ? List.of() : clues(rule, entry, size));
                }
            }
        }
        for (Json name : root.get(NEGATIVE).itemsIfAny()) {
            clues.add(Clue.of(NEGATIVES.keySet().stream()
                    .filter(rule -> name.text().equals(NEGATIVES.get(rule)))
                    .findFirst()
                    .orElseThrow(() -> unknown(NEGATIVE + ": " + name.text()))));
        }
        return clues;
    }

    static FormatException unknown(String keys) {
        return FormatException.unsupported("rule", Term.text(Tidy.name(keys)));
    }

    private static List<Clue> clues(Rule rule, Json entry, int size) throws FormatException {
        if (!(entry.value() instanceof Map<?, ?>)) {
            throw entry.unexpected();
        }
        for (String field : entry.keys()) {
            if (!FIELDS.contains(field)) {
                throw unknown(keyOf(rule).orElseThrow() + ": " + field);
            }
        }
        try {
            return new FPuzzlesEntry(rule, entry, size).clues();
        } catch (LayoutException e) {
            throw FormatException.of(e, rule);
        }
    }

    /** The keys of a layout's rules, with their values. Switches come first. */
    static Map<String, Object> write(Layout layout) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Map<String, List<Object>> lists = new LinkedHashMap<>();
        for (Clue clue : layout.clues()) {
            Rule rule = clue.rule();
            if (NEGATIVES.containsKey(rule)) {
                lists.computeIfAbsent(NEGATIVE, key -> new ArrayList<>()).add(NEGATIVES.get(rule));
            } else if (rule.gesture() == Gesture.SWITCH) {
                fields.put(keyOf(rule).orElseThrow(), true);
            } else if (!rule.equals(Rules.CANDIDATES)) {
                lists.computeIfAbsent(keyOf(rule).orElseThrow(), key -> new ArrayList<>())
                        .add(FPuzzlesEntry.write(clue, layout.size()));
            }
        }
        fields.putAll(lists);
        return fields;
    }

    static Optional<String> keyOf(Rule rule) {
        return Optional.ofNullable(KEYS.get(rule.equals(Rules.OPEN_CAGE) ? Rules.CAGE : rule));
    }
}
