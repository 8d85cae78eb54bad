package sudoku.formats;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.Format;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.GridKind;
import sudoku.problemdomain.Specimen;

/** Writes puzzles in one format, as pieces of text that each end a line. */
public record PuzzleWriter(Format format) {
    /** Whether the format can hold these rules. */
    public boolean holds(Geometry geometry) {
        return switch (format) {
            case SUDOKUPAD -> true;
            case SOLO -> SoloFormat.holds(geometry);
            case SDM, SDK, OPENSUDOKU, SUDOKU_EXCHANGE -> geometry.isUsual();
            case LINE, GRID, PENCIL_MARKS, HODOKU, BASE64, CSV, JSON -> geometry.isClassic();
        };
    }

    /** The plainest format that holds some rules. */
    public static PuzzleWriter plainest(Geometry geometry) {
        return Stream.of(Format.LINE, Format.SOLO, Format.SUDOKUPAD)
                .map(PuzzleWriter::new)
                .filter(writer -> writer.holds(geometry))
                .findFirst()
                .orElseThrow();
    }

    /** What comes before the first puzzle. */
    public List<String> header() {
        return format == Format.OPENSUDOKU ? List.of(OpenSudokuFormat.HEADER) : List.of();
    }

    public List<String> footer() {
        return format == Format.OPENSUDOKU ? List.of(OpenSudokuFormat.FOOTER) : List.of();
    }

    /** A puzzle after the first is parted from the one before by an empty line, if it takes several lines. */
    public String write(Specimen specimen, boolean first) throws FormatException {
        if (!holds(specimen.puzzle().geometry())) {
            throw FormatException.of(
                    "output.rules",
                    format.title(),
                    GridKind.of(specimen.puzzle().geometry()).title());
        }
        Grid givens = specimen.puzzle().givens();
        String line = LineFormat.write(givens);
        String text = switch (format) {
            case LINE -> line;
            case SDM -> line.replace('.', '0');
            case SDK -> SdkFormat.write(specimen);
            case GRID -> Rows.ruled(specimen.puzzle().geometry(), cell -> line.substring(cell, cell + 1));
            case PENCIL_MARKS -> PencilMarks.write(specimen.position());
            case HODOKU -> HodokuFormat.write(specimen.position());
            case BASE64 -> Base64Format.write(givens);
            case CSV -> Table.write(specimen);
            case JSON -> JsonFormat.write(givens);
            case OPENSUDOKU -> OpenSudokuFormat.write(specimen);
            case SOLO -> SoloFormat.write(specimen.puzzle());
            case SUDOKU_EXCHANGE -> Links.exchange(givens);
            case SUDOKUPAD -> Links.sudokuPad(specimen);
        };
        return first || !text.contains("\n") ? text : "\n" + text;
    }

    /** One puzzle as a whole document. */
    public String document(Specimen specimen) throws FormatException {
        return Stream.of(header(), List.of(write(specimen, true)), footer())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"));
    }
}
