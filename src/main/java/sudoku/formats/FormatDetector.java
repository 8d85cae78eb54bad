package sudoku.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.text.Term;

/** Tells the formats apart, by what the next line looks like: first those that announce themselves, then grids, then lines. */
final class FormatDetector {
    private static final Pattern TITLE = Pattern.compile("\"?#(?:D| )\\s*(.*?)\"?[,;\\t]*");

    private static final Pattern WORD = Pattern.compile("[^\\s\"'`<>()]{18,}");
    private static final Pattern DATE = Pattern.compile(
            "(19|20)[0-9]{2}[-.]?[01][0-9][-.]?[0-3][0-9]|[0-3][0-9][-.][0-3][0-9][-.](19|20)?[0-9]{2}");

    private final TextLines lines;
    private final FormatAids aids;
    private final Deque<PortablePuzzle> queued = new ArrayDeque<>();
    private @Nullable OpenSudokuFormat xml;
    private @Nullable Grid lastGrid;

    /** The heading that the next grid gets as its name. */
    private String title = "";

    /** Why a link had no puzzle. It may only have been the source of the puzzles below it. */
    private @Nullable FormatException emptyLink;

    private boolean foundAny;

    FormatDetector(TextLines lines, FormatAids aids) {
        this.lines = lines;
        this.aids = aids;
    }

    /** Input with no puzzle at all is an error. */
    Optional<PortablePuzzle> next() throws IOException, FormatException {
        while (queued.isEmpty() && xml == null && lines.peek(0).isPresent()) {
            scan();
        }
        Optional<PortablePuzzle> found =
                xml != null && queued.isEmpty() ? xml.next() : Optional.ofNullable(queued.poll());
        if (found.isEmpty() && !foundAny) {
            throw emptyLink != null ? emptyLink : FormatException.noPuzzle();
        }
        foundAny = true;
        return found;
    }

    private void scan() throws IOException, FormatException {
        String raw = lines.peek(0).orElseThrow();
        if (raw.length() == 81 && Symbols.areSymbols(raw) && raw.charAt(0) != '-' && raw.charAt(0) != '*') {
            lines.next();
            queued.add(PortablePuzzle.of(Symbols.classic(Symbols.grid(raw))));
            return;
        }
        String tidied = Tidy.line(raw);
        String line = tidied.strip();
        Optional<List<String>> fields = CsvFormat.fields(tidied).filter(row -> row.size() <= 2 * Geometry.LARGEST);
        Optional<List<String>> row = Rows.isFiller(line) ? Optional.empty() : Rows.cells(line);
        if (OpenSudokuFormat.begins(line)) {
            xml = new OpenSudokuFormat(lines);
        } else if (JsonFormat.begins(line)) {
            queued.addAll(JsonFormat.read(lines, aids));
        } else if (fields.isPresent()) {
            CsvFormat.read(lines).map(Symbols::classic).map(PortablePuzzle::of).ifPresent(this::addGrid);
        } else if (row.isPresent() && isHeading(line, row.get().size())) {
            lines.next();
        } else if (row.isPresent() && Rows.begins(lines, row.get())) {
            addGrid(PortablePuzzle.of(GridReader.read(lines, row.get().size(), aids)));
        } else {
            lines.next();
            scanLine(line, raw);
        }
    }

    private void scanLine(String line, String raw) throws IOException, FormatException {
        Matcher heading = TITLE.matcher(raw.replace("\uFEFF", "").strip());
        if (line.length() < 1000 && heading.matches()) {
            title = line.startsWith("\"") ? CsvFormat.unquoted('"' + heading.group(1) + '"') : heading.group(1);
        } else if (SdkFormat.begins(line)) {
            addGrid(SdkFormat.read(lines));
        } else if (line.startsWith("SAVEFILE:")) {
            throw FormatException.unsupported("solo-save");
        } else if (!Rows.isFiller(line)) {
            Optional<PortablePuzzle> found =
                    oneLine(line.matches("\"[^\"]*\"") ? line.substring(1, line.length() - 1) : line);
            found = found.isPresent() ? found : amongWords(line);
            found.ifPresent(queued::add);
            title = found.isPresent() ? "" : line.replaceFirst("[,;\\t]{1,40}$", "");
            requireNoGarbledGrid(line);
            requireNoBrokenGrid(found.isEmpty() ? Rows.cells(line) : Optional.empty());
        }
    }

    /** A link, a game id or base64 with a label beside it, which becomes its name. */
    private Optional<PortablePuzzle> amongWords(String line) throws FormatException {
        for (String word : WORD.matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(some -> !some.equals(line))
                .toList()) {
            Optional<PortablePuzzle> found = oneLine(word);
            if (found.isPresent()) {
                return found.map(portable -> portable.name().isEmpty()
                        ? portable.named(Tidy.name(line.replace(word, "").replace("#", "")))
                        : portable);
            }
        }
        return Optional.empty();
    }

    /** A line that could be a row, but is a date, or an underline or the numbers of the columns above a whole grid. */
    private boolean isHeading(String line, int cells) throws IOException, FormatException {
        boolean date = DATE.matcher(line).matches();
        if (!date && !line.matches("([-_*])\\1+") && !"123456789".equals(line.replaceAll("[\\s|]", ""))) {
            return false;
        }
        int rows = 0;
        for (int index = 1; index <= 3 * cells; index++) {
            String next = Tidy.line(lines.peek(index).orElse("?")).strip();
            if (!Rows.isFiller(next)
                    && Rows.cells(next).filter(row -> row.size() == cells).isEmpty()) {
                return date ? rows == 0 : rows == cells;
            }
            rows += Rows.isFiller(next) ? 0 : 1;
        }
        return false;
    }

    private Optional<PortablePuzzle> oneLine(String line) throws FormatException {
        try {
            Optional<PortablePuzzle> link = Links.find(line, aids);
            if (link.isPresent()) {
                return link;
            }
        } catch (FormatException e) {
            if (e.kind() != FormatException.Kind.SERVER_LINK
                    || line.contains("sudokupad")
                    || line.contains("f-puzzles")) {
                throw e;
            }
            emptyLink = e.onLine(lines.number());
            return Optional.empty();
        }
        Optional<PortablePuzzle> found = SukakuFormat.find(line, aids);
        found = found.isPresent() ? found : HodokuFormat.find(line).map(PortablePuzzle::of);
        found = found.isPresent() ? found : SoloFormat.find(line);
        found = found.isPresent()
                ? found
                : Base64Format.find(line).map(Symbols::classic).map(PortablePuzzle::of);
        return found.isPresent() ? found : LineFormat.find(line);
    }

    /** A line of cells just above a grid, with one too many or too few, is that grid's first row. */
    private void requireNoBrokenGrid(Optional<List<String>> row) throws IOException, FormatException {
        int next = row.isEmpty()
                ? 0
                : Rows.cells(Tidy.line(lines.peek(0).orElse("")).strip())
                        .map(List::size)
                        .orElse(0);
        if (Geometry.CLASSIC_SIZES.contains(next)
                && Math.abs(next - row.orElseThrow().size()) <= 2) {
            throw FormatException.of("input.first-row", Term.count(row.get().size()), Term.count(next));
        }
    }

    /** Rows whose blanks could not be decoded would pass for titles, and their puzzle be lost without a word. */
    private void requireNoGarbledGrid(String line) throws IOException, FormatException {
        if (isGarbledRow(line)
                && isGarbledRow(Tidy.line(lines.peek(0).orElse("")).strip())) {
            throw FormatException.of("input.encoding");
        }
    }

    private static boolean isGarbledRow(String line) {
        return line.contains("\uFFFD")
                && line.chars().anyMatch(Character::isDigit)
                && Rows.cells(line.replace('\uFFFD', '.'))
                        .filter(row -> Geometry.CLASSIC_SIZES.contains(row.size()))
                        .isPresent();
    }

    /** A full grid that agrees with the puzzle before it is that puzzle's solution. */
    private void addGrid(PortablePuzzle portable) {
        Grid givens = portable.puzzle().givens();
        if (lastGrid == null
                || lastGrid.isFull()
                || lastGrid.filled().isEmpty()
                || !givens.isFull()
                || !Symbols.isPartOf(lastGrid, givens)) {
            queued.add(portable.named(Tidy.name(title)));
        }
        lastGrid = givens;
        title = "";
    }
}
