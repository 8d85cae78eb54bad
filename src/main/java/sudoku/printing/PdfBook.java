package sudoku.printing;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;
import sudoku.drawing.Point;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.wording.Wording;

/** A PDF that puzzles are added to one by one, each with its number and level under it, and their solutions at the back. */
public final class PdfBook implements Closeable {
    private static final int SOLUTIONS_PER_PAGE = 12;
    private static final double CAPTION_SIZE = 9.5;

    private final PDDocument document = new PDDocument();
    private final PageSetup setup;
    private final PDRectangle paper;
    private final String title;
    private final Wording wording;
    private final PDFont regular;
    private final PDFont strong;

    /** By the number of the puzzle. */
    private final Map<Integer, Picture> solutions = new LinkedHashMap<>();

    private @Nullable PdfPen pen;
    private int count;

    /** The title heads each page; it may be "". */
    public PdfBook(PageSetup setup, String title, Wording wording) throws IOException {
        this.wording = wording;
        this.setup = setup;
        this.title = title;
        paper = setup.paper() == PageSetup.Paper.A4 ? PDRectangle.A4 : PDRectangle.LETTER;
        try (InputStream plain = Fonts.open(false);
                InputStream bold = Fonts.open(true)) {
            regular = PDType0Font.load(document, plain);
            strong = PDType0Font.load(document, bold);
        }
        document.getDocumentInformation().setTitle(title.isEmpty() ? wording.text("app.name") : title);
    }

    public void add(PortablePuzzle portable, RatedPuzzle rated) throws IOException {
        count++;
        Message level = Message.of("level." + rated.level().map(Level::id).orElse("unrated"));
        Message caption = Message.of("print.caption", Term.count(count), level);
        Geometry geometry = rated.puzzle().geometry();
        caption = geometry.isClassic() ? caption : Message.of("list.dot", caption, GridKind.title(geometry));
        caption = portable.name().isEmpty() ? caption : Message.of("list.dot", caption, Term.text(portable.name()));
        place(portable.picture(), wording.text(caption), count - 1, setup.perPage(), title);
        rated.solution()
                .filter(known -> setup.solutions())
                .ifPresent(known -> solutions.put(count, Picture.of(rated.puzzle(), known)));
    }

    /** Adds the solutions, and writes the book out. */
    public void finish(OutputStream out) throws IOException {
        boolean fine = solutions.values().stream()
                .anyMatch(picture -> picture.digits().size() > 9
                        || !picture.puzzle().geometry().hasOnlyHouses());
        int index = 0;
        for (Map.Entry<Integer, Picture> solution : solutions.entrySet()) {
            place(
                    solution.getValue(),
                    wording.text("print.solution", Term.count(solution.getKey())),
                    index++,
                    fine ? SOLUTIONS_PER_PAGE / 2 : SOLUTIONS_PER_PAGE,
                    wording.text("print.solutions"));
        }
        endPage();
        document.save(out);
    }

    @Override
    public void close() throws IOException {
        endPage();
        document.close();
    }

    private void place(Picture picture, String caption, int index, int perPage, String heading) throws IOException {
        PageLayout layout = new PageLayout(paper.getWidth(), paper.getHeight(), perPage);
        if (pen == null || index % perPage == 0) {
            endPage();
            PDPage page = new PDPage(paper);
            document.addPage(page);
            pen = new PdfPen(new PDPageContentStream(document, page), regular, strong);
            pen.caption(
                    heading,
                    new Point(layout.width() / 2, layout.height() - PageLayout.MARGIN - CAPTION_SIZE),
                    1.4 * CAPTION_SIZE,
                    layout.width() - 2 * PageLayout.MARGIN);
        }
        Point corner = layout.corner(index % perPage);
        pen.draw(Sketch.of(picture), corner, layout.side());
        pen.caption(
                caption,
                new Point(corner.x() + layout.side() / 2, corner.y() - layout.side() - 0.6 * PageLayout.CAPTION),
                CAPTION_SIZE,
                layout.side());
    }

    private void endPage() throws IOException {
        if (pen != null) {
            pen.close();
            pen = null;
        }
    }
}
