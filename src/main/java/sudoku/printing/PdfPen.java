package sudoku.printing;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;

/** Draws on one page, in vector lines and embedded fonts. */
final class PdfPen implements Closeable {
    /** Roboto's digits are this tall, as a share of the font's size. */
    private static final double CAP_HEIGHT = 0.711;

    private final PDPageContentStream page;
    private final PDFont regular;
    private final PDFont strong;

    PdfPen(PDPageContentStream page, PDFont regular, PDFont strong) {
        this.page = page;
        this.regular = regular;
        this.strong = strong;
    }

    void draw(Sketch sketch, Point corner, double side) throws IOException {
        double cell = side / sketch.size();
        for (Sketch.Line line : Sketch.Line.values()) {
            Inks.Stroke ink = Inks.of(line, cell);
            page.setStrokingColor(ink.gray());
            page.setLineWidth((float) ink.width());
            page.setLineCapStyle(line == Sketch.Line.BLOCK ? 2 : 0);
            page.setLineDashPattern(ink.dash() == 0 ? new float[0] : new float[] {(float) ink.dash()}, 0);
            List<Segment> segments = sketch.strokes().stream()
                    .filter(stroke -> stroke.line() == line)
                    .map(Sketch.Stroke::segment)
                    .toList();
            for (Segment segment : segments) {
                page.moveTo((float) (corner.x() + segment.from().x() * cell), (float)
                        (corner.y() - segment.from().y() * cell));
                page.lineTo((float) (corner.x() + segment.to().x() * cell), (float)
                        (corner.y() - segment.to().y() * cell));
            }
            if (!segments.isEmpty()) {
                page.stroke();
            }
        }
        for (Sketch.Glyph glyph : sketch.glyphs()) {
            double size = glyph.size() * cell;
            PDFont font = glyph.ink() == Sketch.Ink.GIVEN ? strong : regular;
            page.setNonStrokingColor(Inks.of(glyph.ink()));
            show(
                    glyph.text(),
                    font,
                    size,
                    corner.x() + glyph.center().x() * cell - width(glyph.text(), font, size) / 2,
                    corner.y() - glyph.center().y() * cell - size * CAP_HEIGHT / 2);
        }
    }

    /** One centered line. What the font cannot draw becomes a question mark, and what does not fit is cut off. */
    void caption(String text, Point middle, double size, double room) throws IOException {
        String line = text.codePoints()
                .mapToObj(Character::toString)
                .map(this::drawable)
                .collect(Collectors.joining());
        while (line.length() > 1 && width(line, regular, size) > room) {
            line = line.substring(0, line.length() - 2) + "…";
        }
        page.setNonStrokingColor(Inks.of(Sketch.Ink.NOTE));
        show(line, regular, size, middle.x() - width(line, regular, size) / 2, middle.y());
    }

    @Override
    public void close() throws IOException {
        page.close();
    }

    private String drawable(String character) {
        try {
            regular.encode(character);
            return character.length() == 1 && !Character.isISOControl(character.charAt(0)) ? character : "?";
        } catch (IOException | IllegalArgumentException e) {
            return "?";
        }
    }

    private void show(String text, PDFont font, double size, double x, double y) throws IOException {
        page.beginText();
        page.setFont(font, (float) size);
        page.newLineAtOffset((float) x, (float) y);
        page.showText(text);
        page.endText();
    }

    private static double width(String text, PDFont font, double size) throws IOException {
        return font.getStringWidth(text) / 1000 * size;
    }
}
