package sudoku.printing;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.jspecify.annotations.Nullable;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Sketch;

/** Draws grids on one page, in vector lines and embedded fonts. */
final class PdfPen {
    /** Roboto's digits are this tall, as a share of the font's size. */
    private static final double CAP_HEIGHT = 0.711;

    private static final int BUTT_CAP = 0;
    private static final int ROUND_CAP = 1;
    private static final int SQUARE_CAP = 2;
    private static final int MITER_JOIN = 0;
    private static final int ROUND_JOIN = 1;

    private final PDPageContentStream page;
    private final Typesetter regular;
    private final Typesetter strong;

    PdfPen(PDPageContentStream page, Typesetter regular, Typesetter strong) {
        this.page = page;
        this.regular = regular;
        this.strong = strong;
    }

    void draw(Sketch sketch, Point corner, double side) throws IOException {
        sketch.paint(new Placed(sketch.bounds(), corner, side));
    }

    /** Paints a sketch in a square of the page, whose y runs up. */
    private final class Placed implements Painter<IOException> {

        private final Sketch.Bounds bounds;
        private final Point corner;
        private final double side;
        private final double cell;
        private @Nullable Ink stroking;

        Placed(Sketch.Bounds bounds, Point corner, double side) {
            this.bounds = bounds;
            this.corner = corner;
            this.side = side;
            cell = side / bounds.side();
        }

        @Override
        public void path(Sketch.Path path) throws IOException {
            Ink ink = path.ink();
            if (ink != stroking) {
                stroking = ink;
                setStroke(ink, Inks.width(ink, cell), ink.isWall() ? SQUARE_CAP : ink.isRound() ? ROUND_CAP : BUTT_CAP);
            }
            stroke(path.points());
        }

        @Override
        public void area(Sketch.Area area) throws IOException {
            page.setNonStrokingColor(Inks.gray(area.ink()));
            for (List<Point> polygon : area.polygons()) {
                trace(polygon);
                page.closePath();
            }
            page.fill();
        }

        /** A line of no length with round ends is a disc. */
        @Override
        public void disc(Sketch.Disc disc) throws IOException {
            stroking = null;
            setStroke(disc.ink(), (float) (2 * disc.radius() * cell), ROUND_CAP);
            stroke(List.of(disc.center(), disc.center()));
        }

        @Override
        public void text(Sketch.Text text) throws IOException {
            double size = text.size() * cell;
            Typesetter type = text.ink() == Ink.GIVEN || text.ink() == Ink.ON_BLACK ? strong : regular;
            Point center = onPage(text.center());
            page.setNonStrokingColor(Inks.gray(text.ink()));
            type.show(
                    page,
                    text.text(),
                    size,
                    new Point(
                            center.x() - type.font().getStringWidth(text.text()) / 1000 * size / 2,
                            center.y() - size * CAP_HEIGHT / 2));
        }

        private void setStroke(Ink ink, float width, int cap) throws IOException {
            page.setStrokingColor(Inks.gray(ink));
            page.setLineWidth(width);
            page.setLineCapStyle(cap);
            page.setLineJoinStyle(cap == ROUND_CAP ? ROUND_JOIN : MITER_JOIN);
            page.setLineDashPattern(ink.dash() == 0 ? new float[0] : new float[] {(float) (ink.dash() * cell)}, 0);
        }

        private void stroke(List<Point> points) throws IOException {
            trace(points);
            page.stroke();
        }

        private void trace(List<Point> points) throws IOException {
            Point start = onPage(points.get(0));
            page.moveTo((float) start.x(), (float) start.y());
            for (Point next : points.subList(1, points.size())) {
                page.lineTo((float) onPage(next).x(), (float) onPage(next).y());
            }
        }

        private Point onPage(Point point) {
            Point scaled = bounds.scaled(point, side);
            return new Point(corner.x() + scaled.x(), corner.y() - scaled.y());
        }
    }
}
