package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.text.Term;

/** SadMan's and SudoCue's files: header lines, then a grid, or sections with givens, entries and pencil marks. */
final class SdkFormat {
    private static final int SIZE = 9;

    private SdkFormat() {}

    static boolean begins(String line) {
        return line.equalsIgnoreCase("[Puzzle]");
    }

    /** Reads the sections that follow the title of the first. */
    static PortablePuzzle read(TextLines lines) throws IOException, FormatException {
        Grid givens = Symbols.grid(Rows.read(lines, SIZE));
        Grid digits = givens;
        CellCollector cells = new CellCollector(SIZE);
        for (Optional<String> next = lines.peek(0); next.isPresent(); next = lines.peek(0)) {
            String title =
                    Tidy.line(next.get()).strip().toLowerCase(Locale.ROOT).replaceFirst("^#(?!d).*", "");
            if (!title.isEmpty() && (!title.matches("\\[[a-z]+]") || begins(title))) {
                break;
            }
            lines.next();
            if (title.equals("[state]")) {
                digits = Symbols.grid(Rows.read(lines, SIZE));
            } else if (title.equals("[pencilmarks]")) {
                pencil(lines, cells);
            } else if (!title.isEmpty()) {
                Rows.read(lines, SIZE);
            }
        }
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            cells.put(cell, givens.get(cell) == 0 ? digits.get(cell) : givens.get(cell), givens.get(cell) != 0);
        }
        return cells.portable(Geometry.classic(SIZE), "");
    }

    /** Sections are written only where there is something besides the givens, since some programs read only the plain grid. */
    static String write(PortablePuzzle portable) {
        String header = portable.name().isEmpty() ? "" : "#D " + Tidy.name(portable.name()) + "\n";
        String givens = rows(portable.puzzle().givens());
        Board marks = portable.picture().board();
        return header
                + (portable.isBegun()
                        ? String.join(
                                "\n",
                                "[Puzzle]",
                                givens,
                                "[State]",
                                rows(portable.position().digits()),
                                "[PencilMarks]",
                                Rows.join(
                                        SIZE,
                                        ",",
                                        cell -> marks.get(cell).pencilled().stream()
                                                .mapToObj(Integer::toString)
                                                .collect(Collectors.joining())))
                        : givens);
    }

    private static String rows(Grid grid) {
        String line = LineFormat.write(grid);
        return Rows.join(SIZE, "", cell -> line.substring(cell, cell + 1));
    }

    private static void pencil(TextLines lines, CellCollector cells) throws IOException, FormatException {
        List<String> fields = new ArrayList<>();
        while (fields.size() < SIZE * SIZE) {
            String line = Tidy.line(lines.next()
                    .orElseThrow(() -> FormatException.of(
                            "input.rows-missing", Term.count(fields.size() / SIZE), Term.count(SIZE))));
            List<String> row = line.isBlank() ? List.of() : List.of(line.split(",", -1));
            if (!row.isEmpty() && row.size() != SIZE) {
                throw FormatException.of("input.row-length", Term.count(row.size()), Term.count(SIZE));
            }
            fields.addAll(row);
        }
        List<DigitSet> notes = PencilMarks.candidates(fields);
        IntStream.range(0, notes.size())
                .forEach(cell -> cells.pencil(cell, notes.get(cell).bits(), 0));
    }
}
