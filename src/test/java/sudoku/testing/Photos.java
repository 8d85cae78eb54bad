package sudoku.testing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.awt.image.ConvolveOp;
import java.awt.image.Kernel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.rules.Shapes;

/** Draws pictures of grids, as apps and cameras would give them. The font is the program's own, which the net has never seen. */
public final class Photos {
    /** A gap of 0 draws lines, and any other tiles. */
    public record Look(Color ground, Color lines, Color givens, Color entries, int gap, boolean border) {}

    public static final Look PAPER =
            new Look(new Color(0xE4DED0), new Color(0x404040), new Color(0x202020), new Color(0x202020), 0, true);
    public static final Look DARK =
            new Look(new Color(0x101418), new Color(0x4A5058), new Color(0xE8E8E8), new Color(0x4C8DF0), 0, true);
    public static final Look OPEN =
            new Look(Color.WHITE, new Color(0x9AA4B0), Color.BLACK, new Color(0x1858C8), 0, false);
    public static final Look TILES =
            new Look(new Color(0xF6EEDC), new Color(0xC8A060), new Color(0x403010), new Color(0xC03020), 3, true);

    private static final int CELL = 56;
    private static final int MARGIN = 70;

    private Photos() {}

    public static BufferedImage of(Picture picture, Look look) {
        int size = picture.digits().size();
        BufferedImage image = blank(size * CELL + 2 * MARGIN, size * CELL + 2 * MARGIN, look.ground);
        Graphics2D pen = pen(image);
        pen.translate(MARGIN, MARGIN);
        lines(pen, picture.puzzle().geometry(), look);
        for (int cell = 0; cell < size * size; cell++) {
            int x = cell % size * CELL;
            int y = cell / size * CELL;
            pen.setColor(picture.puzzle().isGiven(cell) ? look.givens : look.entries);
            if (picture.digits().get(cell) != 0) {
                write(pen, picture.digits().get(cell), x + CELL / 2.0, y + CELL / 2.0, 0.7);
            }
            for (int note : picture.board().get(cell).notes()) {
                write(
                        pen,
                        note,
                        x + CELL * (0.2 + 0.3 * ((note - 1) % 3)),
                        y + CELL * (0.2 + 0.3 * Math.floorDiv(note - 1, 3)),
                        0.27);
            }
        }
        return image;
    }

    /** At a slant, turned by some degrees, bent like a page, and with a shadow across it. */
    public static BufferedImage photographed(BufferedImage page, double degrees) {
        int side = page.getWidth() * 3 / 2;
        BufferedImage photo = blank(side, side, Color.DARK_GRAY);
        AffineTransform turn = AffineTransform.getRotateInstance(-Math.toRadians(degrees));
        SplittableRandom grain = new SplittableRandom(1);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double depth = 1 + 0.25 * (y - side / 2.0) / side;
                Point2D flat =
                        turn.transform(new Point2D.Double((x - side / 2.0) / depth, (y - side / 2.0) / depth), null);
                int across = (int) (flat.getX() + page.getWidth() / 2.0);
                int down = (int) (flat.getY() + page.getHeight() / 2.0 + 7 * Math.sin(4.0 * across / page.getWidth()));
                if (Math.min(across, down) >= 0 && across < page.getWidth() && down < page.getHeight()) {
                    int gray = (int) ((page.getRGB(across, down) & 0xFF) * (0.75 + 0.22 * Math.tanh((x - y) / 60.0)))
                            + grain.nextInt(6);
                    photo.setRGB(x, y, gray * 0x10101);
                }
            }
        }
        float[] box = new float[9];
        Arrays.fill(box, 1 / 9f);
        return new ConvolveOp(new Kernel(3, 3, box)).filter(photo, null);
    }

    public static BufferedImage blank(int width, int height, Color color) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(color);
        pen.fillRect(0, 0, width, height);
        return image;
    }

    public static Path saved(BufferedImage image, String format, Path file) {
        try {
            ImageIO.write(image, format, file.toFile());
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void lines(Graphics2D pen, Geometry geometry, Look look) {
        int size = geometry.size();
        pen.setColor(look.lines);
        for (List<Integer> edge : Shapes.edges(size)) {
            int x = edge.get(1) % size * CELL;
            int y = edge.get(1) / size * CELL;
            boolean upright = edge.get(1) == edge.get(0) + 1;
            pen.setStroke(new BasicStroke(
                    look.gap + (geometry.blockOf(edge.get(0)).equals(geometry.blockOf(edge.get(1))) ? 1 : 4)));
            pen.drawLine(x, y, upright ? x : x + CELL, upright ? y + CELL : y);
        }
        if (look.border) {
            pen.setStroke(new BasicStroke(look.gap + 4));
            pen.drawRect(0, 0, size * CELL, size * CELL);
        }
    }

    private static void write(Graphics2D pen, int digit, double x, double y, double size) {
        Shape glyph = Typeface.FONT
                .deriveFont((float) (size * CELL))
                .createGlyphVector(pen.getFontRenderContext(), String.valueOf(DigitSet.symbol(digit)))
                .getOutline();
        pen.fill(AffineTransform.getTranslateInstance(
                        x - glyph.getBounds2D().getCenterX(),
                        y - glyph.getBounds2D().getCenterY())
                .createTransformedShape(glyph));
    }

    private static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        return pen;
    }

    private static final class Typeface {
        static final Font FONT = load();

        private static Font load() {
            try (InputStream file =
                    Photos.class.getResourceAsStream("/sudoku/userinterface/view/fonts/Inter-Regular.otf")) {
                return Font.createFont(Font.TRUETYPE_FONT, file);
            } catch (IOException | FontFormatException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
