package sudoku.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Term;
import tools.jackson.jr.ob.JSON;

/** Puzzles in JSON: an array of rows, a list of those, a save of GNOME Sudoku, or f-puzzles' own. */
final class JsonFormat {
    private static final Pattern START =
            Pattern.compile("\\{\\s*(\".*)?|\\[\\s*([\\[{\"].*|[0-9]+\\s*,.*)?", Pattern.DOTALL);

    private static final Pattern PROSE =
            Pattern.compile("\"(?:title|author|ruleset)\"\\s*+:\\s*+\"(?:[^\"\\\\]++|\\\\.)*+\"");

    private JsonFormat() {}

    static boolean begins(String line) {
        return START.matcher(line).matches();
    }

    static List<PortablePuzzle> read(TextLines lines, FormatAids aids) throws FormatException {
        Json root = Json.parse(lines.rest(JsonFormat::tidy));
        boolean several = root.value() instanceof List<?> all
                && !all.isEmpty()
                && !isRow(root.items().get(0))
                && !(all.get(0) instanceof Number);
        List<PortablePuzzle> found = new ArrayList<>();
        for (Json puzzle : several ? root.items() : List.of(root)) {
            found.add(read(puzzle, aids));
        }
        return found;
    }

    static String write(Grid givens) {
        int size = givens.size();
        return JSON.std.asString(IntStream.range(0, size)
                .mapToObj(row -> IntStream.range(row * size, (row + 1) * size)
                        .map(givens::get)
                        .toArray())
                .toList());
    }

    /** A setter's words stay as they were written. */
    private static String tidy(String line) {
        StringBuilder tidied = new StringBuilder();
        int done = 0;
        for (Matcher prose = PROSE.matcher(line); prose.find(); done = prose.end()) {
            tidied.append(Tidy.line(line.substring(done, prose.start()))).append(prose.group());
        }
        return tidied + Tidy.line(line.substring(done));
    }

    private static boolean isRow(Json first) throws FormatException {
        return first.value() instanceof List<?> row
                ? row.isEmpty() || !(row.get(0) instanceof List<?>)
                : first.value() instanceof String text && text.length() <= Geometry.LARGEST;
    }

    private static PortablePuzzle read(Json puzzle, FormatAids aids) throws FormatException {
        if (puzzle.has("grid") && puzzle.has("size")) {
            return FPuzzlesReader.read(puzzle, aids);
        } else if (puzzle.has("cells")) {
            return gnome(puzzle);
        } else if (puzzle.value() instanceof Map<?, ?>) {
            throw FormatException.of("input.json-shape");
        }
        List<Json> rows = puzzle.value() instanceof String ? List.of(puzzle) : puzzle.items();
        List<String> cells = new ArrayList<>();
        for (Json row : rows) {
            List<String> own = row.value() instanceof List<?>
                    ? row.items().stream().map(cell -> cell.text().strip()).toList()
                    : row.value() instanceof String text && text.length() > 2
                            ? text.chars().mapToObj(Character::toString).toList()
                            : List.of(row.text());
            if (row.value() instanceof List<?> && own.size() != rows.size()) {
                throw FormatException.of("input.table", Term.count(rows.size()), Term.count(own.size()));
            }
            cells.addAll(own);
        }
        return PortablePuzzle.of(Symbols.classic(Symbols.grid(cells)));
    }

    private static PortablePuzzle gnome(Json save) throws FormatException {
        int size = GridKind.USUAL.size();
        CellCollector cells = new CellCollector(size);
        for (Json cell : save.get("cells").items()) {
            List<Json> place = cell.get("position").items();
            if (place.size() != 2
                    || place.get(0).number() >= size
                    || place.get(1).number() >= size) {
                throw cell.unexpected();
            }
            int index = place.get(0).number() * size + place.get(1).number();
            cells.put(index, cell.get("value").number(), !cell.get("fixed").isEmpty());
            cells.pencil(index, cell.get("earmarks").mask(), 0);
        }
        return cells.portable(Geometry.classic(size), "");
    }
}
