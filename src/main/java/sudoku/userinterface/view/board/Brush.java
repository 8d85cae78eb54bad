package sudoku.userinterface.view.board;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.userinterface.view.controls.Typefaces;

/** Paints on a canvas. The grid's own lines are one pixel wide, or two for the walls of large cells, as suits a small picture. */
final class Brush implements Painter<RuntimeException> {
    /** Inter's digits are this tall, as a share of the font's size. */
    private static final double CAP_HEIGHT = 0.727;

    private static final double LARGE_CELL = 20;
    private static final double ICON = 80;
    private static final double THIN_RIM = 0.5;

    /** At its true size a sum would be a speck. */
    private static final double SUM_ZOOM = 1.35;

    private final GraphicsContext pen;
    private final Swatches swatches;
    private final Sketch.Bounds bounds;
    private final double side;

    Brush(GraphicsContext pen, Swatches swatches, Sketch.Bounds bounds, double side) {
        this.pen = pen;
        this.swatches = swatches;
        this.bounds = bounds;
        this.side = side;
    }

    @Override
    public void path(Sketch.Path path) {
        pen.setStroke(swatches.color(path.ink()));
        double cell = side / bounds.side();
        if (path.ink().layer() != Ink.Layer.GRID) {
            pen.setLineWidth(Math.max(1, path.ink().width() * cell));
            pen.setLineCap(path.ink().isRound() ? StrokeLineCap.ROUND : StrokeLineCap.BUTT);
            pen.setLineJoin(StrokeLineJoin.ROUND);
            pen.setLineDashes();
            pen.beginPath();
            trace(path.points());
            pen.stroke();
            return;
        }
        double dash =
                path.ink().dash() == 0 ? 0 : Math.max(2, Math.rint(path.ink().dash() * cell));
        pen.setLineWidth(path.ink().isWall() && cell > LARGE_CELL && side > ICON ? 2 : 1);
        pen.setLineCap(dash > 0 ? StrokeLineCap.BUTT : StrokeLineCap.SQUARE);
        pen.setLineDashes(dash > 0 ? new double[] {dash, dash} : new double[0]);
        for (Segment line : path.segments()) {
            Point from = bounds.scaled(line.from(), side);
            Point to = bounds.scaled(line.to(), side);
            pen.strokeLine(crisp(from.x()), crisp(from.y()), crisp(to.x()), crisp(to.y()));
        }
    }

    @Override
    public void area(Sketch.Area area) {
        pen.setFill(swatches.color(area.ink()));
        pen.beginPath();
        area.polygons().forEach(this::trace);
        pen.fill();
    }

    private void trace(List<Point> points) {
        Point start = bounds.scaled(points.get(0), side);
        pen.moveTo(start.x(), start.y());
        points.stream()
                .skip(1)
                .map(point -> bounds.scaled(point, side))
                .forEach(point -> pen.lineTo(point.x(), point.y()));
    }

    /** A line is sharp if its edges fall between pixels. */
    private double crisp(double position) {
        return Math.rint(position) + pen.getLineWidth() % 2 / 2;
    }

    @Override
    public void ground(Sketch.Ground ground) {
        Point corner = bounds.scaled(ground.corner(), side);
        pen.setFill(swatches.color(ground.ink()));
        pen.fillRect(
                Math.rint(corner.x()),
                Math.rint(corner.y()),
                Math.ceil(side / bounds.side()),
                Math.ceil(side / bounds.side()));
    }

    @Override
    public void disc(Sketch.Disc disc) {
        Point center = bounds.scaled(disc.center(), side);
        double radius = disc.radius() * side / bounds.side();
        // At its true width a rim would fade, and a white dot with it.
        radius += disc.ink() == Ink.RIM ? THIN_RIM : 0;
        pen.setFill(swatches.color(disc.ink()));
        pen.fillOval(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void text(Sketch.Text text) {
        Point center = bounds.scaled(text.center(), side);
        double size = text.size() * side / bounds.side() * (text.ink() == Ink.SUM ? SUM_ZOOM : 1);
        pen.setFont(new Font(
                text.ink() == Ink.ENTRY || text.ink() == Ink.NOTE ? Typefaces.REGULAR : Typefaces.STRONG, size));
        pen.setFill(swatches.color(text.ink()));
        pen.fillText(text.text(), center.x() + 0.5, Math.rint(center.y() + 0.5 + size * CAP_HEIGHT / 2));
    }
}
