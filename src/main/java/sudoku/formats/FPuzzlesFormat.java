package sudoku.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Term;
import tools.jackson.jr.ob.JSON;

/** The JSON of f-puzzles, which SudokuPad reads too. Any rule that we do not have is refused: dropping it would change the puzzle. */
final class FPuzzlesFormat {
    private static final Set<String> UNDERSTOOD = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "highlightConflicts",
            "successMessage",
            "line",
            "cage",
            "disabledlogic",
            "truecandidatesoptions");

    private FPuzzlesFormat() {}

    static PortablePuzzle read(Json root, Predicate<Puzzle> isSettled) throws FormatException {
        List<String> unknown = root.keys().stream()
                .filter(key -> !UNDERSTOOD.contains(key)
                        && !FPuzzlesKeys.isRule(key)
                        && !root.get(key).isEmpty())
                .toList();
        if (!unknown.isEmpty()) {
            throw FormatException.unsupported("rule", Term.text(Tidy.name(String.join(", ", unknown))));
        }
        int size = root.get("size").number();
        if (size < Geometry.SMALLEST || size > Geometry.LARGEST) {
            throw FormatException.unsupported("size", Term.count(size));
        }
        List<Integer> blocks = new ArrayList<>(Layout.usual(size).blocks());
        CellCollector cells = cells(root.get("grid").items(), size, blocks);
        try {
            Layout layout = new Layout(size, blocks, FPuzzlesKeys.read(root, size))
                    .plus(candidates(root.get("grid").items(), size));
            PortablePuzzle portable =
                    cells.portable(layout.geometry(), root.get("title").text());
            if (!root.get("ruleset").text().isBlank() && !isSettled.test(portable.puzzle())) {
                throw FormatException.unsupported(
                        "prose", Term.text(Tidy.name(root.get("ruleset").text())));
            }
            return portable;
        } catch (LayoutException e) {
            throw FormatException.of(e);
        }
    }

    static String write(PortablePuzzle portable) {
        Layout layout = portable.puzzle().geometry().layout();
        int size = layout.size();
        boolean usual = layout.blocks().equals(Layout.usual(size).blocks());
        Picture picture = portable.picture();
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("size", size);
        if (!portable.name().isEmpty()) {
            root.put("title", portable.name());
        }
        root.put(
                "grid",
                IntStream.range(0, size)
                        .mapToObj(row -> IntStream.range(row * size, (row + 1) * size)
                                .mapToObj(cell -> cell(picture, cell, usual))
                                .toList())
                        .toList());
        root.putAll(FPuzzlesKeys.write(layout));
        return JSON.std.asString(root);
    }

    private static Map<String, Object> cell(Picture picture, int cell, boolean usualBoxes) {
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
        }
        picture.puzzle().geometry().layout().cluesOf(Rules.CANDIDATES).stream()
                .filter(clue -> clue.cells().contains(cell))
                .forEach(clue -> fields.put("givenPencilMarks", clue.values()));
        if (!usualBoxes) {
            fields.put("region", picture.puzzle().geometry().blockOf(cell).number());
        }
        return fields;
    }

    /** On a given they say nothing more. */
    private static List<Clue> candidates(List<Json> rows, int size) throws FormatException {
        List<Clue> clues = new ArrayList<>();
        for (int index = 0; index < size * size; index++) {
            Json cell = rows.get(index / size).items().get(index % size);
            if (!cell.get("givenPencilMarks").isEmpty()
                    && (cell.get("given").isEmpty() || cell.get("value").number() == 0)) {
                clues.add(new Clue(
                        Rules.CANDIDATES,
                        List.of(index),
                        new DigitSet(cell.get("givenPencilMarks").mask())
                                .stream().boxed().toList()));
            }
        }
        return clues;
    }

    private static CellCollector cells(List<Json> rows, int size, List<Integer> blocks) throws FormatException {
        CellCollector cells = new CellCollector(size);
        for (int index = 0; index < size * size; index++) {
            List<Json> row = rows.size() == size ? rows.get(index / size).items() : List.of();
            if (row.size() != size) {
                throw FormatException.of("input.table", Term.count(rows.size()), Term.count(row.size()));
            }
            Json cell = row.get(index % size);
            if (cell.has("region") && cell.get("region").value() == null) {
                throw FormatException.unsupported("rule", Term.text("region: null"));
            } else if (cell.has("region")) {
                blocks.set(index, cell.get("region").number());
            }
            cells.put(index, cell.get("value").number(), !cell.get("given").isEmpty());
            cells.pencil(
                    index,
                    cell.get("centerPencilMarks").mask(),
                    cell.get("cornerPencilMarks").mask());
        }
        return cells;
    }
}
