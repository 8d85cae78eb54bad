package sudoku.formats;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import tools.jackson.jr.ob.JSON;

/** Writes the JSON of f-puzzles, with all that a player in SudokuPad needs: the rules in words, every line drawn, and the solution. */
final class FPuzzlesWriter {
    private FPuzzlesWriter() {}

    static String write(PortablePuzzle portable, FormatAids aids) {
        return write(portable, false, aids);
    }

    /** SudokuPad loads no value but a given's, so each entry is also written as its cell's one note. */
    static String forSudokuPad(PortablePuzzle portable, FormatAids aids) {
        return write(portable, true, aids);
    }

    /** Without the solution, which a booklet may keep back, or our statement of the rules, which only one language would know. */
    static String bare(PortablePuzzle portable) {
        return JSON.std.asString(fields(portable, portable.preface().rules(), false));
    }

    private static String write(PortablePuzzle portable, boolean noteEntries, FormatAids aids) {
        String rules = portable.preface().rules();
        Map<String, Object> root =
                fields(portable, rules.isEmpty() ? statement(portable.puzzle().geometry(), aids) : rules, noteEntries);
        if (aids.solve(portable.puzzle()) instanceof Verdict.Unique unique) {
            root.put("solution", unique.solution().toArray());
        }
        return JSON.std.asString(root);
    }

    private static Map<String, Object> fields(PortablePuzzle portable, String rules, boolean noteEntries) {
        Geometry geometry = portable.puzzle().geometry();
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("size", geometry.size());
        root.put("title", portable.name());
        root.put("author", portable.preface().author());
        root.put("ruleset", rules);
        root.values().removeIf(""::equals);
        // With a value in every cell, SudokuPad would take the entries for the solution.
        root.put(
                "grid",
                grid(
                        (portable.position().digits().isFull() ? PortablePuzzle.of(portable.puzzle()) : portable)
                                .picture(),
                        noteEntries));
        root.putAll(FPuzzlesKeys.write(geometry.layout()));
        root.putAll(FPuzzlesDuplicates.write(geometry.layout()));
        return root;
    }

    /** The usual rules and then each other one, a line to each. */
    static String statement(Geometry geometry, FormatAids aids) {
        Layout layout = geometry.layout();
        Set<Message> sentences = new LinkedHashSet<>();
        sentences.add(
                Message.of(layout.boxHeight().isPresent() ? "link.boxes" : "link.regions", Term.count(layout.size())));
        for (Rule rule : Rules.all()) {
            layout.cluesOf(rule).forEach(clue -> sentences.add(sentence(clue, layout)));
        }
        return sentences.stream().map(aids::text).collect(Collectors.joining("\n"));
    }

    /** SudokuPad draws some clues differently, so a statement that tells how they look has a form for links. */
    private static Message sentence(Clue clue, Layout layout) {
        if (!clue.rule().equals(Rules.WHISPERS)) {
            return Message.of("link.rule", Rules.statement(clue, layout));
        }
        return FPuzzlesDuplicates.numbersWhispers(layout)
                ? Message.of("link.whispers.numbered")
                : Message.of("link.whispers", Term.count(FPuzzlesDuplicates.gap(clue, layout)));
    }

    private static List<List<Map<String, Object>>> grid(Picture picture, boolean noteEntries) {
        Layout layout = picture.puzzle().geometry().layout();
        int size = layout.size();
        List<Map<String, Object>> cells = IntStream.range(0, size * size)
                .mapToObj(cell -> cell(picture, cell, noteEntries))
                .toList();
        for (Clue clue : layout.cluesOf(Rules.CANDIDATES)) {
            Map<String, Object> cell = cells.get(clue.cells().get(0));
            cell.put("givenPencilMarks", clue.values());
            // SudokuPad shows no given candidates, but it does show notes.
            cell.putIfAbsent("centerPencilMarks", clue.values());
        }
        if (!layout.blocks().equals(Layout.usual(size).blocks())) {
            IntStream.range(0, cells.size())
                    .forEach(cell ->
                            cells.get(cell).put("region", layout.blocks().get(cell)));
        }
        return IntStream.range(0, size)
                .mapToObj(row -> cells.subList(row * size, (row + 1) * size))
                .toList();
    }

    private static Map<String, Object> cell(Picture picture, int cell, boolean noteEntries) {
        Map<String, Object> fields = new LinkedHashMap<>();
        CellContent marks = picture.board().get(cell);
        if (picture.digits().get(cell) != 0) {
            fields.put("value", picture.digits().get(cell));
        } else {
            fields.put("centerPencilMarks", marks.notes().stream().boxed().toList());
            fields.put("cornerPencilMarks", marks.corners().stream().boxed().toList());
            fields.values().removeIf(List.of()::equals);
        }
        if (picture.puzzle().isGiven(cell)) {
            fields.put("given", true);
        } else if (noteEntries && picture.digits().get(cell) != 0) {
            fields.put("centerPencilMarks", List.of(picture.digits().get(cell)));
        }
        return fields;
    }
}
