package sudoku.printing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.GlyphVector;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.game.Picture;

/** A grid as a picture, black on white. */
public final class Png {
    private static final int SIDE = 1152;
    private static final int MARGIN = 24;

    private Png() {}

    public static byte[] of(Picture picture) throws IOException {
        BufferedImage image = new BufferedImage(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(MARGIN, MARGIN);
        Sketch sketch = Sketch.of(picture);
        double cell = (double) SIDE / sketch.size();
        for (Sketch.Stroke stroke : sketch.strokes()) {
            Inks.Stroke ink = Inks.of(stroke.line(), cell);
            Segment line = stroke.segment();
            pen.setColor(new Color(ink.gray(), ink.gray(), ink.gray()));
            pen.setStroke(new BasicStroke(
                    (float) ink.width(),
                    stroke.line() == Sketch.Line.BLOCK ? BasicStroke.CAP_SQUARE : BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_MITER,
                    1,
                    ink.dash() == 0 ? null : new float[] {(float) ink.dash()},
                    0));
            pen.draw(new Line2D.Double(
                    line.from().x() * cell,
                    line.from().y() * cell,
                    line.to().x() * cell,
                    line.to().y() * cell));
        }
        Font regular = font(false);
        Font strong = font(true);
        for (Sketch.Glyph glyph : sketch.glyphs()) {
            Font font = (glyph.ink() == Sketch.Ink.GIVEN ? strong : regular).deriveFont((float) (glyph.size() * cell));
            GlyphVector text = font.createGlyphVector(pen.getFontRenderContext(), glyph.text());
            float gray = Inks.of(glyph.ink());
            pen.setColor(new Color(gray, gray, gray));
            pen.fill(text.getOutline(
                    (float) (glyph.center().x() * cell - text.getLogicalBounds().getCenterX()),
                    (float) (glyph.center().y() * cell - text.getVisualBounds().getCenterY())));
        }
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    private static Font font(boolean strong) throws IOException {
        try (InputStream bytes = Fonts.open(strong)) {
            return Font.createFont(Font.TRUETYPE_FONT, bytes);
        } catch (FontFormatException e) {
            throw new IOException(e);
        }
    }
}
