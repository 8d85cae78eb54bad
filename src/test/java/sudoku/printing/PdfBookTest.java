package sudoku.printing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.GameGenerator;
import sudoku.drawing.Point;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.RuleText;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.testing.RuleBoards;

class PdfBookTest {
    private static final PageSetup FOUR = new PageSetup(4, PageSetup.Paper.A4, false);

    /** One of every variant at its smallest and largest size, and a 16x16 with a cage. */
    private static List<BookEntry> everyKind() {
        List<RatedPuzzle> puzzles = new ArrayList<>();
        for (Variant variant : GridKind.GENERATED) {
            for (int size :
                    List.of(Collections.min(GridKind.sizes(variant)), Collections.max(GridKind.sizes(variant)))) {
                puzzles.add(GameGenerator.generate(new GridKind(variant, size), Level.EASY, 1, Budget.standard())
                        .orElseThrow());
            }
        }
        Geometry caged = Geometry.classic(16).plus(List.of(new Cage(CellSet.of(0, 1), 30).clue()));
        puzzles.add(2, new RatedPuzzle(new Puzzle(caged, Grid.of(16, cell -> 0)), Optional.empty(), Optional.empty()));
        return IntStream.range(0, puzzles.size())
                .mapToObj(index -> new BookEntry(
                        index + 1, PortablePuzzle.of(puzzles.get(index).puzzle()), puzzles.get(index)))
                .toList();
    }

    @Test
    void everyPageHasItsTitleNumberAndRulesAndNoSumIsSmall() throws IOException {
        List<BookEntry> entries = everyKind();
        for (PageSetup.Paper paper : PageSetup.Paper.values()) {
            for (int perPage : PageSetup.PER_PAGE) {
                try (PDDocument pdf = book(new PageSetup(perPage, paper, false), "Mixed", entries)) {
                    List<Integer> seen = new ArrayList<>();
                    List<Float> sums = new ArrayList<>();
                    for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
                        Reading read = new Reading(pdf, page);
                        List<BookEntry> here = entries.stream()
                                .filter(entry -> read.text.contains("No. " + entry.number() + " "))
                                .toList();
                        here.forEach(entry -> seen.add(entry.number()));
                        assertThat(here).hasSizeBetween(1, perPage);
                        assertThat(read.text).contains("Mixed", "Page " + page + " of " + pdf.getNumberOfPages());
                        here.stream()
                                .flatMap(entry ->
                                        RuleText.allIn(entry.shown().puzzle().geometry()).stream())
                                .flatMap(rule -> Stream.concat(rule.drawn().stream(), rule.unseen().stream()))
                                .forEach(said -> assertThat(read.text).contains(English.WORDING.text(said)));
                        read.numbers.stream()
                                .filter(number -> number.getKey().length() == 2)
                                .forEach(sum -> sums.add(sum.getValue()));
                    }
                    assertThat(sums).isNotEmpty().allMatch(size -> size > 7.999);
                    assertThat(seen)
                            .isEqualTo(entries.stream().map(BookEntry::number).toList());
                }
            }
        }
    }

    @Test
    void puzzlesThatDisagreeOnAnUnseenRuleAreNotOnOnePage() throws IOException {
        Clue dot = RuleBoards.clue(Rules.WHITE_DOT, "11 12");
        List<BookEntry> entries = Stream.of(
                        List.of(dot),
                        List.of(dot, Clue.of(Rules.ANTI_KNIGHT)),
                        List.of(dot, Clue.of(Rules.NON_CONSECUTIVE)),
                        RuleBoards.all())
                .map(RuleBoards::puzzle)
                .map(puzzle -> new BookEntry(
                        1, PortablePuzzle.of(puzzle), new RatedPuzzle(puzzle, Optional.empty(), Optional.empty())))
                .toList();
        try (PDDocument pdf = book(FOUR, "", entries)) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(3);
            assertThat(new Reading(pdf, 1).text)
                    .contains("Not every dot is shown.", "a knight's move apart")
                    .doesNotContain("With no dot");
            assertThat(new Reading(pdf, 2).text).contains("With no dot").doesNotContain("Not every dot");
            assertThat(new Reading(pdf, 3).text).contains("marked ≥4", "in its pill");
        }
    }

    @Test
    void solutionsFollowAndAFaultyPuzzleIsSaidToHaveNone() throws IOException {
        try (PDDocument pdf = book(new PageSetup(6, PageSetup.Paper.A4, true), "", everyKind())) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .containsSubsequence("No. 9 · ", "Solutions", "No. 2", "No. 3 has no single solution", "No. 9");
        }
    }

    @Test
    void gridsRulesAndMarginsNeverOverlap() {
        for (int slots : List.of(1, 2, 4, 6, 12)) {
            for (int lines = 1; lines < 20; lines++) {
                PageLayout page = new PageLayout(612, 792, slots, lines % 2 == 0, lines);
                List<Rectangle2D> taken = new ArrayList<>();
                for (int slot = 0; slot < slots; slot++) {
                    Point corner = page.corner(slot);
                    Rectangle2D grid = new Rectangle2D.Double(
                            corner.x(), corner.y() - page.side(), page.side(), page.side() + PageLayout.CAPTION);
                    assertThat(taken).noneMatch(grid::intersects);
                    assertThat(new Rectangle2D.Double(41, 41, 530, 710).contains(grid))
                            .isTrue();
                    taken.add(grid);
                }
                assertThat(page.ruleBaseline(slots, lines - 1)).isGreaterThan(PageLayout.MARGIN - 1);
            }
        }
        assertThat(new PageLayout(612, 792, 1, true, 2).side()).isEqualTo(612 - 2 * PageLayout.MARGIN);
    }

    /** Which of them have a font depends on the machine. Either way the title is there, as text and as ink. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Größe (100%) \\ {0}",
                "Судоку",
                "数独の本",
                "סודוקו",
                "سودوكو",
                "सुडोकू",
                "Ann \uD83D\uDE00",
                "\uDBFF\uDFFD"
            })
    void aTitleInAnyScriptIsKept(String title) throws IOException {
        try (PDDocument pdf = book(FOUR, title, one())) {
            assertThat(pdf.getDocumentInformation().getTitle()).isEqualTo(title);
            String head = new Reading(pdf, 1).text;
            assertThat(head.codePoints().boxed().toList())
                    .containsAll(title.codePoints().boxed().toList());
            BufferedImage page = new PDFRenderer(pdf).renderImage(0);
            assertThat(Arrays.stream(page.getRGB(0, 40, page.getWidth(), 25, null, 0, page.getWidth()))
                            .distinct()
                            .count())
                    .isGreaterThan(1);
        }
    }

    @Test
    void whatNoFontHasIsReportedAndNoTextIsTooStrangeOrLong() throws IOException {
        for (String title :
                List.of("\uD800", "\u200D\u202E", "a\u0000\nb", "\u0301", "数".repeat(5_000), "W".repeat(5_000))) {
            try (PDDocument pdf = book(FOUR, title, one())) {
                assertThat(new Reading(pdf, 1).text).contains("No. 1").hasSizeLessThan(600);
            }
        }
        try (PdfBook book = new PdfBook(FOUR, "Ann \uDBFF\uDFFF", English.WORDING)) {
            book.drawAll(one(), Budget.standard());
            assertThat(book.unprintable().map(English.WORDING::text).orElseThrow())
                    .contains("\uDBFF\uDFFF", "question mark");
        }
    }

    private static List<BookEntry> one() {
        RatedPuzzle rated = Puzzles.game(Puzzles.EASY).rated();
        return List.of(new BookEntry(1, PortablePuzzle.of(rated.puzzle()), rated));
    }

    private static PDDocument book(PageSetup setup, String title, List<BookEntry> entries) throws IOException {
        try (PdfBook book = new PdfBook(setup, title, English.WORDING)) {
            book.drawAll(entries, Budget.standard());
            return Loader.loadPDF(book.bytes());
        }
    }

    /** The text of a page, and each number that was set by itself, with its size. */
    private static final class Reading extends PDFTextStripper {
        final List<Map.Entry<String, Float>> numbers = new ArrayList<>();
        final String text;

        Reading(PDDocument pdf, int page) throws IOException {
            setStartPage(page);
            setEndPage(page);
            text = getText(pdf).replaceAll("\\s+", " ");
        }

        @Override
        public void showTextString(byte[] glyphs) throws IOException {
            PDFont font = getGraphicsState().getTextState().getFont();
            StringBuilder shown = new StringBuilder();
            InputStream codes = new ByteArrayInputStream(glyphs);
            while (codes.available() > 0) {
                shown.append(font.toUnicode(font.readCode(codes)));
            }
            if (shown.toString().matches("\\d+")) {
                numbers.add(Map.entry(
                        shown.toString(), getGraphicsState().getTextState().getFontSize()));
            }
            super.showTextString(glyphs);
        }
    }
}
