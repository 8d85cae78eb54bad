package sudoku.printing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.GlyphVector;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.game.Picture;

/** A grid as a picture, black on white. */
public final class Png implements Painter<RuntimeException> {

    private static final int SIDE = 1152;
    private static final int MARGIN = 24;

    private final Graphics2D pen;
    private final Sketch.Bounds bounds;
    private final double cell;
    private final Font regular = Fonts.load(false);
    private final Font strong = Fonts.load(true);

    private Png(Graphics2D pen, Sketch.Bounds bounds) throws IOException {
        this.pen = pen;
        this.bounds = bounds;
        cell = SIDE / bounds.side();
    }

    public static byte[] of(Sketch sketch) throws IOException {
        BufferedImage image = new BufferedImage(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(MARGIN, MARGIN);
        sketch.paint(new Png(pen, sketch.bounds()));
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    public static byte[] of(Picture picture) throws IOException {
        return of(Sketch.of(picture));
    }

    @Override
    public void path(Sketch.Path path) {
        Ink ink = path.ink();
        dip(ink);
        pen.setStroke(new BasicStroke(
                Inks.width(ink, cell),
                ink.isWall() ? BasicStroke.CAP_SQUARE : BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_MITER,
                1,
                ink.dash() == 0 ? null : new float[] {(float) (ink.dash() * cell)},
                0));
        for (Segment line : path.segments()) {
            Point from = bounds.scaled(line.from(), SIDE);
            Point to = bounds.scaled(line.to(), SIDE);
            pen.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
        }
    }

    @Override
    public void disc(Sketch.Disc disc) {
        Point center = bounds.scaled(disc.center(), SIDE);
        double radius = disc.radius() * cell;
        dip(disc.ink());
        pen.fill(new Ellipse2D.Double(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius));
    }

    @Override
    public void text(Sketch.Text text) {
        Font font = (text.ink() == Ink.GIVEN ? strong : regular).deriveFont((float) (text.size() * cell));
        GlyphVector glyphs = font.createGlyphVector(pen.getFontRenderContext(), text.text());
        Point center = bounds.scaled(text.center(), SIDE);
        dip(text.ink());
        pen.fill(glyphs.getOutline(
                (float) (center.x() - glyphs.getLogicalBounds().getCenterX()),
                (float) (center.y() - glyphs.getVisualBounds().getCenterY())));
    }

    private void dip(Ink ink) {
        float gray = Inks.gray(ink);
        pen.setColor(new Color(gray, gray, gray));
    }
}
