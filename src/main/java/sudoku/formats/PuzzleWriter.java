package sudoku.formats;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** Writes puzzles in one format, as pieces of text that each end a line. */
public record PuzzleWriter(Format format) {
    /** Whether the format can hold these rules. */
    public boolean holds(Geometry geometry) {
        return switch (format) {
            case SUDOKUPAD, F_PUZZLES, F_PUZZLES_JSON -> FPuzzlesKeys.hold(geometry.layout());
            case SOLO -> SoloFormat.holds(geometry);
            case SDM, SDK, OPENSUDOKU, SUDOKU_EXCHANGE -> geometry.isUsual();
            case PENCIL_MARKS -> SukakuFormat.isClassicButForCandidates(geometry);
            case SUKAKU -> geometry.size() == SukakuFormat.SIZE && SukakuFormat.isClassicButForCandidates(geometry);
            case LINE, GRID, HODOKU, BASE64, CSV, JSON -> geometry.isClassic();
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

    /** What a PDF of some puzzles carries. Empty if some rules would be lost. */
    public static String attachment(List<PortablePuzzle> puzzles) {
        return puzzles.stream()
                        .allMatch(each ->
                                FPuzzlesKeys.hold(each.puzzle().geometry().layout()))
                ? puzzles.stream().map(each -> FPuzzlesWriter.bare(each) + "\n").collect(Collectors.joining())
                : "";
    }

    /** What comes before the first puzzle. */
    public List<String> header() {
        return format == Format.OPENSUDOKU ? List.of(OpenSudokuFormat.HEADER) : List.of();
    }

    public List<String> footer() {
        return format == Format.OPENSUDOKU ? List.of(OpenSudokuFormat.FOOTER) : List.of();
    }

    /** A puzzle after the first is parted from the one before by an empty line, if it takes several lines. */
    public String write(PortablePuzzle portable, boolean first, FormatAids aids) throws FormatException {
        if (!holds(portable.puzzle().geometry())) {
            throw refusal(portable.puzzle().geometry());
        }
        Grid givens = portable.puzzle().givens();
        String line = LineFormat.write(givens);
        String text = switch (format) {
            case LINE -> line;
            case SDM -> line.replace('.', '0');
            case SDK -> SdkFormat.write(portable);
            case GRID -> Rows.ruled(portable.puzzle().geometry(), cell -> line.substring(cell, cell + 1));
            case PENCIL_MARKS -> PencilMarks.write(portable.position());
            case HODOKU -> HodokuFormat.write(portable.position());
            case BASE64 -> Base64Format.write(givens);
            case CSV -> CsvFormat.write(portable);
            case JSON -> JsonFormat.write(givens);
            case OPENSUDOKU -> OpenSudokuFormat.write(portable);
            case SOLO -> SoloFormat.write(portable.puzzle());
            case SUDOKU_EXCHANGE -> Links.exchange(givens);
            case SUDOKUPAD -> Links.sudokuPad(FPuzzlesWriter.forSudokuPad(portable, aids));
            case F_PUZZLES -> Links.fPuzzles(FPuzzlesWriter.write(portable, aids));
            case F_PUZZLES_JSON -> FPuzzlesWriter.write(portable, aids);
            case SUKAKU -> SukakuFormat.write(portable.position());
        };
        return first || !text.contains("\n") ? text : "\n" + text;
    }

    /** One puzzle as a whole document. */
    public String document(PortablePuzzle portable, FormatAids aids) throws FormatException {
        return Stream.of(header(), List.of(write(portable, true, aids)), footer())
                .flatMap(List::stream)
                .collect(Collectors.joining("\n"));
    }

    /** Names the variants that the format cannot hold, or else the kind of grid. */
    private FormatException refusal(Geometry geometry) {
        List<Message> lost = Variant.allIn(geometry).stream()
                .filter(variant -> !holds(only(variant, geometry.layout()).geometry()))
                .map(Variant::title)
                .toList();
        return lost.isEmpty()
                ? FormatException.of(
                        "output.grid", format.title(), GridKind.of(geometry).title())
                : FormatException.of("output.rules", format.title(), Term.items(lost));
    }

    private static Layout only(Variant variant, Layout layout) {
        Layout own = layout.minus(clue -> Rules.variantOf(clue.rule(), layout) != variant);
        return variant == Variant.JIGSAW
                ? own
                : own.withBlocks(Layout.usual(layout.size()).blocks());
    }
}
