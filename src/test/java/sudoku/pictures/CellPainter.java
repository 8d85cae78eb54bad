package sudoku.pictures;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.SplittableRandom;

/** Paints cells as apps, newspapers and pens fill them, and spoils them as cameras do. Lengths are in cells. */
final class CellPainter {
    /** The label is an output of {@link DigitNet}. */
    record Example(float[] view, int label, boolean byHand, boolean decorated) {}

    private static final int SIDE = Ink.SIDE;
    private static final int GROUND = 100;
    private static final int STRENGTH = 100;

    private final Glyphs glyphs;
    private final SplittableRandom random;
    private final BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
    private final Graphics2D pen = image.createGraphics();

    CellPainter(Glyphs glyphs, SplittableRandom random) {
        this.glyphs = glyphs;
        this.random = random;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(SIDE / 2, SIDE / 2);
        pen.scale(SIDE, SIDE);
    }

    Example next() {
        double kind = random.nextDouble();
        boolean byHand = kind < 0.3;
        boolean blank = kind > 0.76;
        boolean photo = byHand || chance(0.55);
        boolean decorated = !byHand && chance(0.1);
        int symbol = byHand || chance(0.78) ? random.nextInt(1, 10) : random.nextInt(Glyphs.SYMBOLS.size());
        int quarters = blank ? 0 : quarters(symbol);
        Surround surround = new Surround(pen, random, glyphs, this::shade);
        shade(0);
        pen.fill(new Rectangle2D.Double(-1, -1, 2, 2));
        double strength = strength(byHand);
        surround.paint(photo, decorated, blank);
        double height = blank ? 1 : digit(symbol, byHand, quarters, strength);
        double blur = blur(photo, byHand, height);
        float[] gray =
                new Camera(random).take(image, symbol > 9 && !blank ? Math.min(blur, 1.5) : blur, photo ? strength : 0);
        float[] view = new Ink(new float[][] {gray, gray, gray})
                .view(SIDE / 2.0, SIDE / 2.0, SIDE * between(0.95, 1.1), 0, (float)
                        (STRENGTH / (1 + blur * blur / 12)));
        return new Example(view, blank ? 0 : quarters > 0 ? DigitNet.TURNED : label(symbol), byHand, decorated);
    }

    private int quarters(int symbol) {
        int quarters = chance(0.1) ? random.nextInt(1, 4) : 0;
        // The others look the same, or like each other, on their heads.
        return quarters == 2 && !List.of(2, 3, 4, 5, 7).contains(symbol) ? 0 : quarters;
    }

    private double strength(boolean byHand) {
        return byHand ? between(0.24, 1.1) : chance(0.15) ? between(0.3, 0.6) : between(0.7, 1.1);
    }

    private double blur(boolean photo, boolean byHand, double height) {
        return photo
                ? byHand
                        ? between(0.4, 1.7)
                        : Math.min(height, 0.65) * (chance(0.5) ? between(0.7, 5) : between(5, 8.2))
                : chance(0.5) ? 0 : between(0.4, 1.5);
    }

    private static int label(int symbol) {
        return symbol == 0 ? DigitNet.ZERO : symbol > 16 ? symbol - 7 : symbol;
    }

    /** Returns its height. */
    private double digit(int symbol, boolean byHand, int quarters, double strength) {
        double height = byHand
                ? between(0.42, 0.9)
                : chance(0.4) ? between(0.48, 0.6) : between(0.38, symbol > 16 ? 0.6 : 0.82);
        double stray = byHand ? 0.07 : 0.045;
        AffineTransform place =
                AffineTransform.getTranslateInstance(stray * random.nextGaussian(), stray * random.nextGaussian());
        place.rotate(quarters * Math.PI / 2 + random.nextGaussian() * (byHand ? 0.1 : 0.03));
        place.shear(byHand ? between(-0.4, 0.15) : chance(0.05) ? -0.2 : 0.03 * random.nextGaussian(), 0);
        place.scale(height * (byHand ? between(0.65, 1.35) : between(0.72, symbol > 16 ? 1 : 1.18)), height);
        shade(strength);
        if (byHand && chance(0.85)) {
            pen.setStroke(
                    new BasicStroke((float) between(0.022, 0.085), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            // The pressure changes along the way.
            pen.setPaint(new GradientPaint(
                    0,
                    0,
                    tone(strength),
                    (float) between(-0.4, 0.4),
                    (float) between(0.1, 0.4),
                    tone(strength * between(0.5, 1)),
                    true));
            pen.draw(place.createTransformedShape(Handwriting.of(symbol, random)));
            return height;
        }
        Shape outline = place.createTransformedShape(glyphs.font(byHand, random).get(symbol));
        pen.fill(outline);
        if (chance(0.25)) {
            pen.setStroke(new BasicStroke((float) (height * between(0.01, 0.05))));
            pen.draw(outline);
        }
        return height;
    }

    private void shade(double strength) {
        pen.setColor(tone(strength));
    }

    private static Color tone(double strength) {
        int gray = (int) Math.max(0, Math.min(255, GROUND + STRENGTH * strength));
        return new Color(gray, gray, gray);
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }

    private double between(double least, double most) {
        return random.nextDouble(least, most);
    }
}
