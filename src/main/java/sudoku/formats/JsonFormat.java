package sudoku.formats;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.rules.GridKind;
import tools.jackson.jr.ob.JSON;

/** Puzzles in JSON: f-puzzles' own, a save of GNOME Sudoku, or grids and lines anywhere in any other. */
final class JsonFormat {
    private static final Pattern START =
            Pattern.compile("\\{\\s*(\".*)?|\\[\\s*([\\[{\"].*|[0-9]+\\s*,.*)?", Pattern.DOTALL);

    private static final Pattern PROSE =
            Pattern.compile("\"(?:title|author|ruleset)\"\\s*+:\\s*+\"(?:[^\"\\\\]++|\\\\.)*+\"");

    private static final Pattern CELLS = Pattern.compile(
            "(?=.*[.0])[0-4.]{16}|[0-9.*_xX\\s|,;/+-]{36,}|[0-9.*_xXA-Pa-p\\s|,-]{144,}|https?://\\S+(fpuz|load=)\\S+");

    /** Keys whose grids are no puzzles. */
    private static final Pattern ASIDE =
            Pattern.compile("(?i)(solutions?|solved|answers?|notes|candidates|pencil.?marks)(.?(grid|board|string))?");

    private JsonFormat() {}

    /** A brace alone is as likely to open a block of code. */
    static boolean begins(TextLines lines) throws IOException, FormatException {
        String line = lines.tidied(0);
        return START.matcher(line).matches()
                && (!line.equals("{") || lines.tidied(1).matches("(?s)([\"}].*|//.*)?"));
    }

    static List<PortablePuzzle> read(TextLines lines, FormatAids aids) throws FormatException {
        List<PortablePuzzle> found = find(Json.parse(lines.rest(JsonFormat::tidy)), aids);
        if (found.isEmpty()) {
            throw FormatException.of("input.json-shape");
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

    private static List<PortablePuzzle> find(Json node, FormatAids aids) throws FormatException {
        if (node.has("size")
                && node.get("grid").value() instanceof List<?>
                && (node.get("grid").isEmpty() || hasObject(node.get("grid").value()))) {
            return List.of(FPuzzlesReader.read(node, aids));
        } else if (GnomeFormat.isSave(node)) {
            return List.of(GnomeFormat.save(node));
        } else if (node.value() instanceof Map<?, ?>) {
            return inObject(node, aids);
        } else if (node.value() instanceof String text) {
            return inText(text, aids);
        }
        List<PortablePuzzle> found = new ArrayList<>();
        if (node.value() instanceof List<?> && !hasObject(node.value())) {
            Literals.in(node.written()).forEach(grid -> found.add(PortablePuzzle.of(Symbols.classic(grid))));
        }
        for (Json item : found.isEmpty() && node.value() instanceof List<?> ? node.items() : List.<Json>of()) {
            found.addAll(find(item, aids));
        }
        return found;
    }

    private static boolean hasObject(@Nullable Object value) {
        return value instanceof Map<?, ?>
                || (value instanceof List<?> all && all.stream().anyMatch(JsonFormat::hasObject));
    }

    /** The puzzles under any keys, without their solutions. Rules under a key of their own would be lost, so they are refused. */
    private static List<PortablePuzzle> inObject(Json object, FormatAids aids) throws FormatException {
        List<PortablePuzzle> found = new ArrayList<>();
        for (String key : object.keys()) {
            Json value = object.get(key);
            List<PortablePuzzle> own = ASIDE.matcher(key).matches() ? List.of() : find(value, aids);
            RuleNames.refuse(key, value, own);
            found.addAll(own);
        }
        List<?> values = object.keys().stream()
                .map(key -> object.get(key).value())
                .filter(List.class::isInstance)
                .toList();
        if (found.isEmpty() && values.size() == GridKind.USUAL.size() && !hasObject(values)) {
            // Each row may have a key of its own.
            found.addAll(find(new Json(values), aids));
        }
        List<Grid> puzzles = found.stream()
                .map(some -> some.puzzle().givens())
                .filter(grid -> !grid.isFull())
                .limit(FoundPuzzles.REMEMBERED)
                .toList();
        found.removeIf(some -> some.puzzle().givens().isFull()
                && puzzles.stream()
                        .anyMatch(puzzle -> Symbols.solves(some.puzzle().givens(), puzzle)));
        String name = object.get(object.has("name") ? "name" : "title").text();
        return found.size() == 1 && found.get(0).name().isEmpty()
                ? List.of(found.get(0).named(Tidy.name(name)))
                : found;
    }

    /** A string is read as any text would be, if it looks like cells or a link. An id, a hash or a date does not. */
    private static List<PortablePuzzle> inText(String text, FormatAids aids) throws FormatException {
        List<PortablePuzzle> found = new ArrayList<>();
        boolean cells = CELLS.matcher(text).matches();
        if (cells && Symbols.sizeFor(text.length()) > 0 && RegionMaps.isMap(List.of(text.split("")))) {
            // Its givens are under another key.
            found.add(PortablePuzzle.of(Symbols.classic(RegionMaps.regions(List.of(text.split(""))))));
        } else if (cells || Symbols.isDamaged(text)) {
            FormatDetector detector = new FormatDetector(
                    new TextLines(
                            new StringReader(
                                    text.length() == 81 && !text.contains("\n") ? text.replace(' ', '.') : text),
                            TextLines.LONGEST),
                    aids);
            try {
                for (Optional<PortablePuzzle> next = detector.next(); next.isPresent(); next = detector.next()) {
                    found.add(next.get());
                }
            } catch (IOException e) {
                throw FormatException.of(e);
            } catch (FormatException e) {
                if (e.kind() != FormatException.Kind.NO_PUZZLE) {
                    throw e;
                }
            }
        }
        return found;
    }
}
