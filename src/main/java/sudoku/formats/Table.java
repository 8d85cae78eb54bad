package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Term;

/**
 * Rows of equally many cells in the lines ahead, in whichever style gives a whole grid, and without the labels of its rows and
 * columns.
 *
 * @param end how many lines ahead the last row ends
 * @param sure whether a heading above the rows speaks for this reading
 */
record Table(RowStyle style, List<List<String>> rows, int end, boolean sure) {
    static final Table NONE = new Table(RowStyle.PLAIN, List.of(), 0, false);
    static final int WIDEST = 25;
    private static final int SAMURAI = 21;
    private static final Pattern TOO_LONG = Pattern.compile("[\\w.]{26}");
    static final Pattern MARGIN = Pattern.compile("[,;\\t\" ]*");
    private static final Pattern RULE = Pattern.compile("[+|: ]*-[-+|: ]*");

    /** Also the empty head of a Markdown table. */
    private static final Pattern UNDERLINE = Pattern.compile("([-_*])\\1+|\\|[ |]+");

    /** The best reading of the lines ahead, which it does not take. A spreadsheet's rows are only read here if they have labels or list candidates. */
    static Table ahead(TextLines lines, boolean spreadsheet) throws IOException, FormatException {
        int top = spreadsheet ? margin(lines) : 0;
        String first = lines.tidied(top);
        if (first.length() > Rows.LONGEST || TOO_LONG.matcher(first).find()) {
            return NONE;
        }
        int names = LabelledRows.columnNames(first);
        List<Table> readings = new ArrayList<>();
        for (RowStyle style : RowStyle.values()) {
            if (names > 0 || UNDERLINE.matcher(first).matches()) {
                readings.addAll(headed(lines, top, style, names, spreadsheet));
            }
            readings.add(LabelledRows.read(lines, top, style, false));
            Table bare = spreadsheet && style != RowStyle.PUNCTUATED ? NONE : bare(lines, 0, style);
            readings.add(spreadsheet && !bare.listsCandidates() ? NONE : bare);
        }
        return readings.stream()
                .filter(table -> table.rows.size() > 2 && (table.style != RowStyle.LOOSE || table.isWhole()))
                .max(Comparator.comparing(Table::isWhole)
                        .thenComparing(Table::sure)
                        .thenComparing(table -> table.style != RowStyle.LOOSE)
                        .thenComparing(table -> table.isWhole() ? table.width() : table.rows.size()))
                .orElse(NONE);
    }

    /** The readings of the rows under an underline, or under so many characters of column names. */
    private static List<Table> headed(TextLines lines, int top, RowStyle style, int names, boolean spreadsheet)
            throws IOException, FormatException {
        Table labelled = LabelledRows.read(lines, top + 1, style, true);
        Table below = spreadsheet ? NONE : bare(lines, 1, style);
        boolean square = below.rows.size() == below.width() && (names == 0 || below.fits(names));
        return List.of(
                labelled.fits(names) ? labelled : NONE, square ? new Table(style, below.rows, below.end, true) : NONE);
    }

    static boolean isUnderline(String line) {
        return UNDERLINE.matcher(line).matches() && Symbols.sizeFor(line.length()) == 0;
    }

    /** Why so many rows of so many cells are no puzzle. A Samurai begins with six rows of two grids, if its gaps are left out. */
    static FormatException misfit(int rows, int width) {
        return width == SAMURAI || (width == 2 * 9 && rows == 6)
                ? FormatException.unsupported("samurai")
                : FormatException.of("input.table", Term.count(rows), Term.count(width));
    }

    /** Whether the rows make a grid, or several with nothing between them. */
    boolean isWhole() {
        return Geometry.CLASSIC_SIZES.contains(width())
                && rows.size() % width() == 0
                && !(width() == Geometry.LARGEST && Rows.couldBeSmall(cells()))
                && (style != RowStyle.LOOSE
                        || RegionMaps.isMap(cells())
                        || (width() > 8 && cells().stream().allMatch(cell -> cell.length() == 1)));
    }

    /** Takes the lines of the first grid. */
    List<String> take(TextLines lines) throws IOException, FormatException {
        lines.skip(end);
        return cells();
    }

    /** Refuses rows that are nearly a grid. Plain ones of a grid's width are left to {@link Rows#read}, which says more. */
    void requireNone(TextLines lines) throws FormatException {
        boolean sized = Geometry.CLASSIC_SIZES.contains(width());
        if (sized && width() > Geometry.SMALLEST && (style != RowStyle.PLAIN || sure) && !Rows.couldBeSmall(cells())) {
            throw rows.size() > width()
                    ? misfit(rows.size(), width()).onLine(lines.number() + 1)
                    : FormatException.of("input.broken", Term.count(rows.size()), Term.count(width()))
                            .onLine(lines.number() + end);
        } else if (!sized && !rows.isEmpty() && rows.size() >= (width() > Geometry.LARGEST ? 6 : width() - 1)) {
            throw misfit(rows.size(), width()).onLine(lines.number() + 1);
        }
    }

    private boolean listsCandidates() {
        return isWhole() && Rows.arePencilled(cells()) && cells().stream().allMatch(cell -> cell.matches("[1-9]+"));
    }

    /** From 10 on, a column's name may have two characters. */
    private boolean fits(int names) {
        return names >= width() && names <= width() + Math.max(0, width() - 9);
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).size();
    }

    private List<String> cells() {
        return rows.stream().limit(width()).flatMap(List::stream).toList();
    }

    /** How many empty rows a spreadsheet begins with. */
    private static int margin(TextLines lines) throws IOException, FormatException {
        int top = 0;
        while (top < Rows.MOST_FILLERS
                && lines.peek(top + 1).isPresent()
                && MARGIN.matcher(lines.tidied(top)).matches()) {
            top++;
        }
        return top;
    }

    /** Whether there is a line at an index. Only for a row that a grid still lacks does it wait. */
    private static boolean goesOn(TextLines lines, int index, int rows, int width) throws IOException, FormatException {
        boolean awaited = width == 0 || (rows < width && width < Geometry.LARGEST);
        return (width == 0 || rows < 2 * width)
                && (awaited || lines.has(index))
                && lines.peek(index).isPresent();
    }

    private static boolean isRow(List<String> cells, int width) {
        return cells.size() >= Geometry.SMALLEST && cells.size() <= WIDEST && (width == 0 || cells.size() == width);
    }

    static boolean isFiller(String line, RowStyle style) {
        return Rows.isFiller(line)
                || (style != RowStyle.PLAIN && RULE.matcher(line).matches());
    }

    /** Reads on past the first grid where that needs no waiting, to see whether the rows come out even. */
    private static Table bare(TextLines lines, int from, RowStyle style) throws IOException, FormatException {
        List<List<String>> rows = new ArrayList<>();
        int width = 0;
        int end = 0;
        boolean gapped = false;
        for (int index = from, fillers = 0;
                fillers <= Rows.MOST_FILLERS && goesOn(lines, index, rows.size(), width);
                index++) {
            String line = Tidy.line(lines.peek(index).orElseThrow());
            if (isFiller(line.strip(), style) && !(style == RowStyle.BOXES && line.matches(" {9}"))) {
                if (line.isBlank() && !gapped && rows.size() == width && width > 0) {
                    break;
                }
                gapped |= line.isBlank() && width > 0;
                fillers++;
                continue;
            }
            List<String> row = line.length() > Rows.LONGEST ? List.of() : style.cells(line);
            if (!isRow(row, width)) {
                break;
            }
            width = row.size();
            rows.add(row);
            end = rows.size() <= width ? index + 1 : end;
            fillers = 0;
        }
        return new Table(style, rows, end, false);
    }
}
