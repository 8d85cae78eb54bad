package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.text.Term;

/**
 * Finds grids in the arrays of JSON, YAML or any programming language. It knows no grammar: brackets and words part the cells
 * into runs, and a run is a row or a whole grid, however it is spread over the lines.
 */
final class Literals {
    private static final Pattern OPENING = Pattern.compile("[\\[({\"']");
    private static final Pattern ITEM = Pattern.compile("- +(- +)?(.*)");
    private static final Pattern TOKEN = Pattern.compile(
            "(//.*|/\\*.*?\\*/|#.*)|(\"[^\"]*+\"|'[^']*+')(\\s*:)?|:\\($|[\\[\\](){}]|[^\\s,;|\\[\\](){}\"']++");

    /** What may stand for a whole puzzle, if perhaps a damaged one. */
    private static final Pattern CELLS = Pattern.compile("[0-9.*_xX -]{31,}|[0-9.*_xXA-Pa-p -]{144,}");

    private static final Pattern LINK = Pattern.compile("^.https?://\\S+(fpuz|load=)");

    private static final int MOST_LINES = 5000;
    private static final int MOST_CELLS = 1000;

    private final List<Grid> grids = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> run = new ArrayList<>();
    private final boolean json;
    private int depth;

    /** How many words have come in succession. */
    private int words;

    /** Whether it has shown a link, or in JSON an object, which other readers know. */
    private boolean keyed;

    /** Whether the line in hand is part of the literal. */
    private boolean used;

    /** How many rows there were when the outermost bracket opened. */
    private int rowsBefore;

    private String previous = "";

    /** The last thing that stood among cells and was none. */
    private String stray = "";

    private Literals(boolean json) {
        this.json = json;
    }

    /** The grids of a JSON array that holds no object. */
    static List<Grid> in(String array) throws FormatException {
        Literals literals = new Literals(true);
        literals.feed(array);
        literals.endRows();
        return literals.keyed ? List.of() : literals.grids;
    }

    /** Takes the lines of a literal, if one with a grid begins on the next. JSON with an object in it is left to its parser. */
    static List<Grid> take(TextLines lines, boolean json) throws IOException, FormatException {
        String first = lines.tidied(0);
        if (!OPENING.matcher(first).find() && !isItem(first)) {
            return List.of();
        }
        Literals literals = new Literals(json);
        int taken = 0;
        int end = 0;
        boolean idle;
        try {
            do {
                String line = lines.tidied(taken++);
                literals.used = literals.depth > 0;
                literals.feed(line);
                literals.used |= literals.depth > 0;
                if (literals.keyed) {
                    return List.of();
                }
                RuleNames.refuseIn(line);
                end = literals.used ? taken : end;
                idle = !literals.used && !Rows.isFiller(line);
            } while (!idle && literals.goesOn(lines, taken));
            literals.endRun();
            literals.endRows();
        } catch (FormatException e) {
            throw e.onLine(lines.number() + taken);
        }
        lines.skip(literals.grids.isEmpty() ? 0 : end);
        return literals.grids;
    }

    /** An item of a YAML list, and not a row whose first blank is a dash. */
    private static boolean isItem(String line) {
        return ITEM.matcher(line).matches()
                && (line.matches("- - [0-9]{2}")
                        || Rows.cells(line)
                                .filter(row -> Geometry.CLASSIC_SIZES.contains(row.size()))
                                .isEmpty());
    }

    private boolean goesOn(TextLines lines, int index) throws IOException, FormatException {
        boolean begun = !rows.isEmpty() || !run.isEmpty();
        if ((index > MOST_LINES && (!begun || index > 2 * MOST_LINES))
                || (mayEnd() && !lines.has(index))
                || lines.peek(index).isEmpty()) {
            return false;
        }
        String next = lines.tidied(index);
        return depth > 0
                ? begun || words == 0
                : begun && (OPENING.matcher(next).find() || isItem(next) || (Rows.isFiller(next) && !isWhole()));
    }

    private boolean mayEnd() {
        return depth == 0 && (rows.isEmpty() || isWhole() || rows.get(0).size() == Geometry.LARGEST);
    }

    private boolean isWhole() {
        return !rows.isEmpty() && rows.size() % rows.get(0).size() == 0;
    }

    private void feed(String line) throws FormatException {
        Matcher item = ITEM.matcher(line);
        boolean listed = item.matches();
        String text = listed ? item.group(2) : line;
        if (listed && item.group(1) != null) {
            endRun();
        } else if (listed
                && Symbols.cell(text).isEmpty()
                && !OPENING.matcher(text).find()) {
            text = '"' + text + '"';
        }
        for (Matcher token = TOKEN.matcher(text); !keyed && token.find(); ) {
            keyed = (json && token.group(3) != null)
                    || (token.group(2) != null && LINK.matcher(token.group(2)).find());
            if (token.group(1) == null) {
                accept(token.group(), token.group(2) != null && token.group(3) == null, listed);
            }
        }
    }

    private void accept(String token, boolean quoted, boolean listed) throws FormatException {
        Optional<String> cell =
                Symbols.cell(token).filter(any -> (depth > 0 || listed) && !(quoted && token.matches(".[1-9. ]{4,}.")));
        if (cell.isPresent() && run.size() < MOST_CELLS) {
            stray = run.isEmpty() && depth > 0 && !previous.matches("[]\\[(){}]|.*:") ? previous : stray;
            run.add(cell.get());
            used = true;
            words = 0;
        } else if (token.length() == 1 && "[](){}".contains(token)) {
            endRun();
            bracket(token);
        } else {
            stray = run.isEmpty() ? stray : token;
            endRun();
            if (quoted) {
                text(token.substring(1, token.length() - 1).replaceFirst("\\\\n$", ""));
            } else if (token.matches(".*\\p{L}.*") && ++words > 2) {
                // Lists in a sentence are no rows of one grid.
                endRows();
            }
        }
        previous = token;
    }

    private void bracket(String token) throws FormatException {
        if ("[({".contains(token)) {
            rowsBefore = depth++ == 0 ? rows.size() : rowsBefore;
            words = 0;
        } else {
            depth = Math.max(0, depth - 1);
            if ((previous.matches("[])}]") && isWhole()) || (depth == 0 && rows.size() > rowsBefore + 1)) {
                endRows();
            }
        }
    }

    /** What stood among the cells is the likelier cause. */
    private FormatException fault(FormatException shape) {
        return stray.isEmpty()
                ? shape
                : FormatException.of("input.no-cell", Term.text(Tidy.name(stray.replace("\"", ""))));
    }

    /** A string may be a row or, in an array, a whole puzzle. */
    private void text(String text) throws FormatException {
        if (depth > 0
                && (CELLS.matcher(text).matches() || Symbols.isDamaged(text))
                && text.chars().distinct().count() > 3) {
            endRows();
            used = true;
            grids.add(Symbols.grid(Symbols.sizeFor(text.length()) > 0 ? text : text.replace(" ", "")));
        } else if (depth > 0
                && text.matches("[1-9. ]+")
                && !text.matches("([1-9.] )+[1-9.] ?")
                && Geometry.CLASSIC_SIZES.contains(text.length())) {
            addRow(List.of(text.split("")));
        } else if (depth > 0 || !text.matches("[0-4.*_xX-]{16}")) {
            addRow(Rows.cells(text).orElse(List.of()));
        }
    }

    private void endRun() throws FormatException {
        List<String> cells = List.copyOf(run);
        run.clear();
        if (cells.size() > 2 * Geometry.LARGEST) {
            endRows();
            grids.add(Symbols.grid(cells));
        } else {
            addRow(cells);
        }
    }

    private void addRow(List<String> row) throws FormatException {
        if (row.size() < Geometry.SMALLEST || row.size() > Table.WIDEST) {
            return;
        } else if (!rows.isEmpty() && rows.get(0).size() != row.size()) {
            if (rows.size() > 2
                    && !isWhole()
                    && Geometry.CLASSIC_SIZES.contains(rows.get(0).size())) {
                throw fault(FormatException.of(
                        "input.row-length",
                        Term.count(row.size()),
                        Term.count(rows.get(0).size())));
            }
            endRows();
        }
        rows.add(row);
        used = true;
    }

    private void endRows() throws FormatException {
        int size = rows.isEmpty() ? 0 : rows.get(0).size();
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        int count = rows.size();
        boolean whole = isWhole() && Geometry.CLASSIC_SIZES.contains(size);
        rows.clear();
        boolean small = size == Geometry.LARGEST && Rows.couldBeSmall(cells);
        if (whole || small) {
            for (int start = 0, length = small ? size : size * size; start < cells.size(); start += length) {
                grids.add(Symbols.grid(cells.subList(start, start + length)));
            }
        } else if (count > 2 && count * 2 > size) {
            throw fault(Table.misfit(count, size));
        }
    }
}
