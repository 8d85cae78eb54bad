package sudoku.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Shapes;
import sudoku.problemdomain.text.Term;

/** One entry under a rule's key in f-puzzles. It may hold several clues or, where it lacks what would make it a rule, none. */
record FPuzzlesEntry(Rule rule, Json entry, int size) {
    private static final Pattern CELL = Pattern.compile("[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})");
    private static final Map<String, Integer> NUMERALS = Map.of("V", 5, "X", 10);
    private static final Set<Rule> VALUED = Set.of(
            Rules.CAGE,
            Rules.WHITE_DOT,
            Rules.BLACK_DOT,
            Rules.XV,
            Rules.WHISPERS,
            Rules.SANDWICH,
            Rules.LITTLE_KILLER);

    List<Clue> clues() throws FormatException {
        if (!entry.get("value").isEmpty() && !VALUED.contains(rule)) {
            throw inWords();
        }
        return switch (rule.gesture()) {
            case SWITCH -> List.of(Clue.of(rule));
            case CELL -> List.of(new Clue(rule, List.of(cell(entry.get("cell"))), List.of()));
            case AREA -> area();
            case EDGE -> edge();
            case CORNER -> corner();
            case PATH -> lines();
            case TWINS -> twins();
            case SIDE, SLANT -> outside();
        };
    }

    static Map<String, Object> write(Clue clue, int size) {
        List<String> names = names(clue.cells(), size);
        Map<String, Object> fields = new TreeMap<>();
        clue.values().stream()
                .findFirst()
                .ifPresent(value ->
                        fields.put("value", clue.rule().equals(Rules.XV) ? value == 5 ? "V" : "X" : value.toString()));
        fields.putAll(
                switch (clue.rule().gesture()) {
                    case SWITCH, AREA, EDGE -> Map.of("cells", names);
                    case CELL -> Map.of("cell", names.get(0));
                    case CORNER -> Map.of("cells", names, "values", clue.values());
                    case PATH -> clue.rule().equals(Rules.ARROW) ? arrow(clue, names) : Map.of("lines", List.of(names));
                    case TWINS ->
                        Map.of(
                                "cells",
                                names.subList(0, names.size() / 2),
                                "cloneCells",
                                names.subList(names.size() / 2, names.size()));
                    case SIDE -> Map.of("cell", margin(clue, size));
                    case SLANT -> {
                        Coordinates step = Shapes.step(clue.cells(), size);
                        yield Map.of(
                                "cell",
                                margin(clue, size),
                                "cells",
                                names,
                                "direction",
                                (step.row() > 0 ? "D" : "U") + (step.column() > 0 ? "R" : "L"));
                    }
                });
        if (clue.rule().equals(Rules.ARROW) || clue.rule().gesture() == Gesture.CORNER) {
            fields.remove("value");
        }
        return fields;
    }

    static List<String> names(List<Integer> cells, int size) {
        return cells.stream().map(cell -> name(cell / size, cell % size)).toList();
    }

    private static Map<String, Object> arrow(Clue clue, List<String> names) {
        int pill = clue.values().isEmpty() ? 1 : clue.values().get(0);
        String start = names.get(clue.values().isEmpty() ? 0 : clue.values().get(1));
        return Map.of(
                "cells",
                names.subList(0, pill),
                "lines",
                List.of(Stream.concat(Stream.of(start), names.stream().skip(pill))
                        .toList()));
    }

    private static String margin(Clue clue, int size) {
        Coordinates place = Shapes.margin(clue.cells(), size);
        return name(place.row(), place.column());
    }

    private static String name(int row, int column) {
        return "R" + (row + 1) + "C" + (column + 1);
    }

    private List<Clue> area() throws FormatException {
        List<Integer> sum = rule.equals(Rules.CAGE) ? positive() : List.of();
        return List.of(new Clue(
                rule.equals(Rules.CAGE) && sum.isEmpty() ? Rules.OPEN_CAGE : rule, sorted(entry.get("cells")), sum));
    }

    private List<Clue> edge() throws FormatException {
        List<Integer> cells = sorted(entry.get("cells"));
        if (!rule.equals(Rules.XV)) {
            List<Integer> usual = List.of(rule.equals(Rules.BLACK_DOT) ? 2 : 1);
            return List.of(new Clue(rule, cells, nonZero().equals(usual) ? List.of() : nonZero()));
        }
        String letter = entry.get("value").text().strip().toUpperCase(Locale.ROOT);
        if (!letter.isEmpty() && !NUMERALS.containsKey(letter)) {
            throw inWords();
        }
        return letter.isEmpty() ? List.of() : List.of(new Clue(rule, cells, List.of(NUMERALS.get(letter))));
    }

    private List<Clue> corner() throws FormatException {
        List<Integer> digits = entry.get("values").numbers();
        return digits.isEmpty() ? List.of() : List.of(new Clue(rule, sorted(entry.get("cells")), digits));
    }

    private List<Clue> lines() throws FormatException {
        List<Integer> gap = positive().equals(List.of(Rules.usualGap(size))) ? List.of() : positive();
        List<Clue> clues = new ArrayList<>();
        for (Json line : required("lines").items()) {
            List<Integer> cells = cells(line);
            if (cells.size() > 1) {
                clues.add(rule.equals(Rules.ARROW) ? arrow(cells) : new Clue(rule, cells, gap));
            }
        }
        return clues;
    }

    private Json required(String field) {
        if (!entry.has(field)) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        return entry.get(field);
    }

    /** A line's first cell lies in the circle. */
    private Clue arrow(List<Integer> line) throws FormatException {
        List<Integer> circle = sorted(entry.get("cells"));
        // Some programs read a pill in the order of its list and some in reading order.
        if (!circle.contains(line.get(0)) || !circle.equals(cells(entry.get("cells")))) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        return new Clue(
                rule,
                Stream.concat(circle.stream(), line.stream().skip(1)).toList(),
                circle.size() == 1 ? List.of() : List.of(circle.size(), circle.indexOf(line.get(0))));
    }

    private List<Clue> twins() throws FormatException {
        List<Integer> first = cells(entry.get("cells"));
        List<Integer> second = cells(entry.get("cloneCells"));
        if (first.size() != second.size()) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        return List.of(
                new Clue(rule, Stream.concat(first.stream(), second.stream()).toList(), List.of()));
    }

    private List<Clue> outside() throws FormatException {
        Coordinates place = place(entry.get("cell"));
        String way = entry.get("direction").text();
        if (rule.gesture() == Gesture.SLANT && !way.matches("[UD][LR]")) {
            throw entry.get("direction").unexpected();
        }
        List<Integer> cells = rule.gesture() == Gesture.SIDE
                ? Shapes.ray(size, place.row(), place.column(), inward(place.row()), inward(place.column()))
                : Shapes.ray(
                        size, place.row(), place.column(), way.startsWith("D") ? 1 : -1, way.endsWith("R") ? 1 : -1);
        if (!entry.get("cells").isEmpty()
                && !sorted(entry.get("cells")).equals(cells.stream().sorted().toList())) {
            // Some programs go by the list and some by the direction.
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        List<Integer> sum = rule.gesture() == Gesture.SIDE ? number() : nonZero();
        return sum.isEmpty() ? List.of() : List.of(new Clue(rule, cells, sum));
    }

    private int inward(int line) {
        return line < 0 ? 1 : line >= size ? -1 : 0;
    }

    private List<Integer> positive() throws FormatException {
        return number().stream().filter(value -> value > 0).toList();
    }

    /** No dot or diagonal can have 0, so it stands for some rule of the setter's own. */
    private List<Integer> nonZero() throws FormatException {
        if (number().contains(0)) {
            throw inWords();
        }
        return number();
    }

    private List<Integer> number() throws FormatException {
        String text = entry.get("value").text().strip();
        if (!text.matches("[0-9]{0,3}")) {
            throw inWords();
        }
        return text.isEmpty() ? List.of() : List.of(Integer.parseInt(text));
    }

    /** A value that is no number stands for some rule of the setter's own. */
    private FormatException inWords() {
        return FormatException.unsupported(
                "value", Term.text(Tidy.name(entry.get("value").text())));
    }

    private List<Integer> sorted(Json names) throws FormatException {
        return cells(names).stream().distinct().sorted().toList();
    }

    private List<Integer> cells(Json names) throws FormatException {
        List<Integer> cells = new ArrayList<>();
        for (Json name : names.items()) {
            cells.add(cell(name));
        }
        return cells;
    }

    private int cell(Json name) throws FormatException {
        Coordinates place = place(name);
        if (inward(place.row()) != 0 || inward(place.column()) != 0) {
            throw new LayoutException(LayoutException.Flaw.OFF_GRID);
        }
        return place.row() * size + place.column();
    }

    private static Coordinates place(Json name) throws FormatException {
        Matcher cell = CELL.matcher(name.text());
        if (!cell.matches()) {
            throw name.unexpected();
        }
        return new Coordinates(Integer.parseInt(cell.group(1)) - 1, Integer.parseInt(cell.group(2)) - 1);
    }
}
