package sudoku.printing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.rendering.PDFRenderer;
import sudoku.drawing.Ink;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.exchange.PagePicture;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.wording.Wording;

/**
 * A PDF of puzzles. Each page has the title, its number and the rules of its puzzles, and each puzzle its number and level.
 * The pages are planned first, so that one can be drawn without the others.
 */
public final class PdfBook implements Closeable {
    private static final double HEADING_SIZE = 18;
    private static final double CAPTION_SIZE = 10;
    private static final double SMALL_SIZE = 8;

    /** More lines of rules than this are set flush left. */
    private static final int MOST_CENTERED = 4;

    private final PDDocument document = new PDDocument();
    private final PageSetup setup;
    private final String title;
    private final Wording wording;
    private final Typesetter regular;
    private final Typesetter strong;
    private final Paginator paginator;

    /** The title may be "". */
    public PdfBook(PageSetup setup, String title, Wording wording) throws IOException {
        this.wording = wording;
        this.setup = setup;
        this.title = title.strip();
        regular = new Typesetter(document, false, wording.fonts());
        strong = new Typesetter(document, true, wording.fonts());
        paginator = new Paginator(setup, !this.title.isEmpty(), wording, regular);
        document.getDocumentInformation().setTitle(this.title.isEmpty() ? wording.text("app.name") : this.title);
    }

    /** The pages for puzzles on these grids; empty if it was cancelled. */
    public Optional<List<BookPage>> plan(List<Geometry> grids, Budget budget) {
        return paginator.pages(grids, budget);
    }

    /** Plans and draws a whole book. Returns false if it was cancelled. */
    public boolean drawAll(List<BookEntry> entries, Budget budget) throws IOException {
        List<BookPage> pages = plan(
                        entries.stream()
                                .map(entry -> entry.shown().puzzle().geometry())
                                .toList(),
                        budget)
                .orElse(List.of());
        for (int index = 0; index < pages.size() && !budget.isCancelled(); index++) {
            draw(
                    pages,
                    index,
                    entries.subList(pages.get(index).from(), pages.get(index).to()));
        }
        return !budget.isCancelled();
    }

    /** Adds one of the planned pages, with the puzzles that are on it. */
    public void draw(List<BookPage> pages, int index, List<BookEntry> entries) throws IOException {
        BookPage planned = pages.get(index);
        boolean answers = planned.part() == BookPage.Part.SOLUTIONS;
        PageLayout layout = paginator.layout(
                planned.part(), planned.slots(), planned.rules().size());
        PDPage sheet = new PDPage(Paginator.paper(setup));
        document.addPage(sheet);
        try (PDPageContentStream page = new PDPageContentStream(document, sheet)) {
            strong.set(
                    page,
                    answers ? wording.text("print.solutions") : title,
                    across(layout, layout.height() - PageLayout.MARGIN - HEADING_SIZE),
                    0.5,
                    HEADING_SIZE,
                    SMALL_SIZE);
            for (int slot = 0; slot < entries.size(); slot++) {
                BookEntry entry = entries.get(slot);
                place(
                        page,
                        layout,
                        slot,
                        answers ? solution(entry) : entry.shown().picture(),
                        answers ? solutionCaption(entry) : caption(entry));
            }
            page.setNonStrokingColor(Inks.gray(Ink.NOTE));
            for (int line = 0; line < planned.rules().size(); line++) {
                regular.set(
                        page,
                        planned.rules().get(line),
                        across(layout, layout.ruleBaseline(entries.size(), line)),
                        planned.rules().size() > MOST_CENTERED ? 0 : 0.5,
                        Paginator.RULE_SIZE,
                        SMALL_SIZE);
            }
            if (pages.size() > 1) {
                regular.set(
                        page,
                        wording.text("print.page", Term.count(index + 1L), Term.count(pages.size())),
                        across(layout, PageLayout.FOOT),
                        0.5,
                        SMALL_SIZE,
                        SMALL_SIZE);
            }
        }
    }

    /** Adds the book's puzzles as a file that the PDF carries, unless the text is empty. For when every page is drawn. */
    public void attach(String puzzles) throws IOException {
        if (!puzzles.isEmpty()) {
            PdfAttachment.addTo(document, puzzles);
        }
    }

    /** Says which characters of the pages drawn so far no font has, if there are any. */
    public Optional<Message> unprintable() {
        List<Term> characters = Stream.concat(strong.missing().stream(), regular.missing().stream())
                .distinct()
                .limit(5)
                .map(Term::text)
                .toList();
        return characters.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of("print.no-font", Term.items(characters)));
    }

    public void write(OutputStream out) throws IOException {
        document.save(out);
    }

    public byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(bytes);
        return bytes.toByteArray();
    }

    /** The first page that was drawn, as a reader of the PDF would see it. */
    public PagePicture picture(int pixelsHigh) throws IOException {
        // The fonts go into the document only as it is written.
        try (PDDocument written = Loader.loadPDF(bytes())) {
            BufferedImage image = new PDFRenderer(written)
                    .renderImage(0, (pixelsHigh + 0.5f) / Paginator.paper(setup).getHeight());
            int width = image.getWidth();
            return new PagePicture(
                    width,
                    image.getHeight(),
                    IntBuffer.wrap(image.getRGB(0, 0, width, image.getHeight(), null, 0, width)));
        }
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private void place(PDPageContentStream page, PageLayout layout, int slot, Picture picture, Message caption)
            throws IOException {
        Point corner = layout.corner(slot);
        double y = corner.y() + 0.4 * PageLayout.CAPTION;
        page.setNonStrokingColor(Inks.gray(Ink.GIVEN));
        regular.set(
                page,
                wording.text(caption),
                new Segment(new Point(corner.x(), y), new Point(corner.x() + layout.side(), y)),
                0,
                CAPTION_SIZE,
                SMALL_SIZE);
        Layout clues = picture.puzzle().geometry().layout();
        double span = clues.clues().isEmpty()
                ? clues.size()
                : Sketch.of(clues, Paginator.LARGEST_TEXT).bounds().side();
        double least = Math.min(Paginator.LARGEST_TEXT, Paginator.LEAST_TEXT * span / layout.side());
        new PdfPen(page, regular, strong).draw(Sketch.of(picture, least), corner, layout.side());
    }

    private static Segment across(PageLayout layout, double y) {
        return new Segment(new Point(PageLayout.MARGIN, y), new Point(PageLayout.MARGIN + layout.room(), y));
    }

    private static Message caption(BookEntry entry) {
        Message level =
                Message.of("level." + entry.rated().level().map(Level::id).orElse("unrated"));
        Message caption = Message.of("print.caption", Term.count(entry.number()), level);
        Geometry geometry = entry.shown().puzzle().geometry();
        caption = geometry.isClassic() ? caption : Message.of("list.dot", caption, GridKind.title(geometry));
        return entry.shown().name().isEmpty()
                ? caption
                : Message.of("list.dot", caption, Term.text(entry.shown().name()));
    }

    private static Message solutionCaption(BookEntry entry) {
        return Message.of(
                entry.rated().solution().isPresent() ? "print.solution" : "print.no-solution",
                Term.count(entry.number()));
    }

    /** Without the clues, which would be specks at this size and are of no use for checking digits. */
    private static Picture solution(BookEntry entry) {
        Puzzle puzzle = entry.rated().puzzle();
        Puzzle bare = new Puzzle(puzzle.geometry().layout().minus(clue -> true).geometry(), puzzle.givens());
        return Picture.of(bare, entry.rated().solution().orElse(puzzle.givens()));
    }
}
