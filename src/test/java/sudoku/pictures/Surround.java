package sudoku.pictures;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;

/** Paints all that a cell may hold besides its digit. Lengths are in cells, from the middle. */
record Surround(Graphics2D pen, SplittableRandom random, Glyphs glyphs, DoubleConsumer shade) {
    void paint(boolean photo, boolean decorated, boolean blank) {
        if (!photo && chance(0.2)) {
            highlight();
        }
        if (photo && chance(blank ? 0.45 : 0.2)) {
            ghost();
        }
        if (decorated) {
            decoration();
        }
        if (chance(0.9)) {
            lines(photo);
        }
        if (blank ? chance(photo ? 0.25 : 0.7) : photo && chance(0.05)) {
            notes(photo, blank);
        }
        if (photo) {
            blemishes(blank);
        }
    }

    private void blemishes(boolean blank) {
        for (int specks = chance(0.25) ? random.nextInt(1, 4) : 0; specks > 0; specks--) {
            shade.accept(between(-0.3, 0.9));
            pen.fill(new Ellipse2D.Double(
                    between(-0.5, 0.4),
                    between(-0.5, 0.4),
                    between(0.02, blank ? 0.2 : 0.08),
                    between(0.02, blank ? 0.2 : 0.08)));
        }
        if (chance(0.08)) {
            // A crease, or a slip of the pen.
            shade.accept(between(-0.3, 0.35));
            stroke(between(0.02, 0.1));
            pen.draw(new Line2D.Double(between(-1, 1), -0.7, between(-1, 1), 0.7));
        }
    }

    /** A tile or a disc behind the digit, which is then the ground; the cell's corners have another color. */
    private void highlight() {
        double side = between(0.74, 0.98);
        double round = chance(0.5) ? side : between(0, 0.4);
        Shape tile = new RoundRectangle2D.Double(
                -side / 2 + between(-0.04, 0.04), -side / 2 + between(-0.04, 0.04), side, side, round, round);
        shade.accept(between(-1, 1.3));
        pen.fill(new Rectangle2D.Double(-1, -1, 2, 2));
        shade.accept(0);
        pen.fill(tile);
    }

    /** Print that shows through from the other side, or what an eraser left. */
    private void ghost() {
        shade.accept(between(0.04, 0.2));
        double height = between(0.2, 0.9);
        for (int count = height < 0.4 ? 6 : 1; count > 0; count--) {
            pen.fill(placed(
                    glyphs.font(false, random).get(random.nextInt(17)),
                    between(-0.4, 0.4),
                    between(-0.4, 0.4),
                    -height,
                    height));
        }
    }

    private void lines(boolean photo) {
        double shiftX = random.nextGaussian() * (photo ? 0.05 : 0.025);
        double shiftY = random.nextGaussian() * (photo ? 0.05 : 0.025);
        double sign = photo || chance(0.8) ? 1 : -1;
        for (int side = 0; side < 4; side++) {
            boolean wall = chance(0.3);
            double at = (side % 2 - 0.5) * between(0.92, 1.06) + (side < 2 ? shiftX : shiftY);
            double tilt = photo ? between(-0.03, 0.03) : 0;
            shade.accept(sign * (wall ? between(0.6, 1.5) : between(0.1, 1)));
            stroke(wall ? between(0.05, 0.17) : between(0.015, 0.05));
            pen.draw(
                    side < 2
                            ? new Line2D.Double(at - tilt, -1, at + tilt, 1)
                            : new Line2D.Double(-1, at - tilt, 1, at + tilt));
        }
    }

    private void notes(boolean byHand, boolean blank) {
        List<Shape> font = glyphs.font(false, random);
        double height = between(0.13, blank ? 0.29 : 0.2);
        double pitch = between(0.24, 0.33);
        double share = between(0.1, 0.75);
        int row = blank && chance(0.7) ? 0 : random.nextInt(1, 5);
        double rowY = !blank || chance(0.5) ? -pitch : 0;
        shade.accept(between(0.3, 1.1));
        stroke(between(0.018, 0.035));
        for (int digit = 1; digit <= (row == 0 ? 9 : row); digit++) {
            double x = row == 0 ? ((digit - 1) % 3 - 1) * pitch : (digit - (row + 1) / 2.0) * height * 0.75;
            double y = row == 0 ? Math.floorDiv(digit - 4, 3) * pitch : rowY;
            int written = row == 0 ? digit : random.nextInt(1, 10);
            if (row > 0 || chance(byHand ? share / 2 : share)) {
                note(byHand, font, written, x, y, height);
            }
        }
    }

    private void note(boolean byHand, List<Shape> font, int digit, double x, double y, double height) {
        if (byHand) {
            pen.draw(placed(
                    Handwriting.of(digit, random), x + between(-0.05, 0.05), y + between(-0.05, 0.05), height, height));
        } else {
            pen.fill(placed(font.get(digit), x, y, height, height));
        }
    }

    private void decoration() {
        int kind = random.nextInt(5);
        if (kind < 2) {
            cage();
            return;
        }
        shade.accept(between(0.15, 0.5));
        stroke(kind == 2 ? between(0.15, 0.34) : between(0.025, 0.06));
        double angle = random.nextInt(8) * Math.PI / 4;
        double onward = angle + Math.PI + random.nextInt(-2, 3) * (chance(0.5) ? Math.PI / 4 : 0);
        pen.draw(new Line2D.Double(0, 0, StrictMath.cos(angle), StrictMath.sin(angle)));
        pen.draw(new Line2D.Double(0, 0, StrictMath.cos(onward), StrictMath.sin(onward)));
    }

    private void cage() {
        double at = between(0.36, 0.44);
        shade.accept(between(0.4, 1));
        pen.setStroke(new BasicStroke(
                (float) between(0.015, 0.035),
                BasicStroke.CAP_BUTT,
                BasicStroke.JOIN_MITER,
                1,
                new float[] {(float) between(0.03, 0.11), (float) between(0.03, 0.08)},
                0));
        int open = random.nextInt(4);
        for (int side = 0; side < 4; side++) {
            double line = (side % 2 * 2 - 1) * at;
            if (side != open && (side == 3 - open || chance(0.8))) {
                pen.draw(
                        side < 2 ? new Line2D.Double(line, -0.5, line, 0.5) : new Line2D.Double(-0.5, line, 0.5, line));
            }
        }
        if (chance(0.4)) {
            double height = between(0.13, 0.24);
            pen.fill(placed(glyphs.font(false, random).get(random.nextInt(17, 24)), -0.27, -0.3, height, height));
        }
    }

    private static Shape placed(Shape glyph, double x, double y, double width, double height) {
        return new AffineTransform(width, 0, 0, height, x, y).createTransformedShape(glyph);
    }

    private void stroke(double width) {
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }

    private double between(double least, double most) {
        return random.nextDouble(least, most);
    }
}
