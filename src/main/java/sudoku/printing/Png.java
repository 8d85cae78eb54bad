package sudoku.printing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.rules.RuleText;
import sudoku.wording.Wording;

/** A grid as a picture, black on white, with any rules that it has besides the usual ones. */
public final class Png implements Painter<RuntimeException> {

    private static final int SIDE = 1152;
    private static final int MARGIN = 24;
    private static final float RULE_SIZE = 26;
    private static final int LEADING = 36;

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

    public static byte[] of(Sketch sketch, List<String> rules) throws IOException {
        List<TextLayout> lines = wrap(rules);
        int foot = lines.isEmpty() ? 0 : MARGIN + lines.size() * LEADING;
        BufferedImage image =
                new BufferedImage(SIDE + 2 * MARGIN, SIDE + 2 * MARGIN + foot, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.translate(MARGIN, MARGIN);
        sketch.paint(new Png(pen, sketch.bounds()));
        pen.setColor(Color.BLACK);
        for (int line = 0; line < lines.size(); line++) {
            lines.get(line).draw(pen, 0, SIDE + MARGIN + RULE_SIZE + line * LEADING);
        }
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    public static byte[] of(Picture picture, Wording wording) throws IOException {
        return of(
                Sketch.of(picture),
                RuleText.allIn(picture.puzzle().geometry()).stream()
                        .map(rule -> wording.text(rule.line()))
                        .toList());
    }

    @Override
    public void path(Sketch.Path path) {
        Ink ink = path.ink();
        dip(ink);
        pen.setStroke(new BasicStroke(
                Inks.width(ink, cell),
                ink.isWall() ? BasicStroke.CAP_SQUARE : ink.isRound() ? BasicStroke.CAP_ROUND : BasicStroke.CAP_BUTT,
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
    public void area(Sketch.Area area) {
        Path2D outline = new Path2D.Double();
        for (List<Point> polygon : area.polygons()) {
            List<Point> corners =
                    polygon.stream().map(corner -> bounds.scaled(corner, SIDE)).toList();
            outline.moveTo(corners.get(0).x(), corners.get(0).y());
            corners.forEach(corner -> outline.lineTo(corner.x(), corner.y()));
            outline.closePath();
        }
        dip(area.ink());
        pen.fill(outline);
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

    private static List<TextLayout> wrap(List<String> rules) throws IOException {
        Font font = Fonts.load(false).deriveFont(RULE_SIZE);
        List<TextLayout> lines = new ArrayList<>();
        for (String rule : rules) {
            LineBreakMeasurer measurer = new LineBreakMeasurer(
                    new AttributedString(rule, Map.of(TextAttribute.FONT, font)).getIterator(),
                    new FontRenderContext(null, true, true));
            while (measurer.getPosition() < rule.length()) {
                lines.add(measurer.nextLayout(SIDE));
            }
        }
        return lines;
    }

    private void dip(Ink ink) {
        float gray = Inks.gray(ink);
        pen.setColor(new Color(gray, gray, gray));
    }
}
