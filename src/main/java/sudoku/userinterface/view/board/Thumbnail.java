package sudoku.userinterface.view.board;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Typefaces;

/** A small picture of a grid. It is one canvas and not a node for each digit, so that a list of them scrolls smoothly. */
public final class Thumbnail extends Region {
    /** Inter's digits are this tall, as a share of the font's size. */
    private static final double CAP_HEIGHT = 0.727;

    private static final double LARGE_CELL = 20;

    /** At its true size a sum would be a speck. */
    private static final double SUM_ZOOM = 1.35;

    private final Canvas canvas = new Canvas();

    /** A canvas knows nothing of style sheets. These unseen shapes take their colors for it. */
    private final Map<Ink, Shape> swatches = new EnumMap<>(Ink.class);

    private @Nullable Sketch sketch;

    public Thumbnail() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        Stream.of(Ink.values()).forEach(part -> {
            Shape swatch = Controls.styled(new Rectangle(), "swatch-" + Ids.of(part));
            swatch.setManaged(false);
            swatch.fillProperty().addListener((property, before, now) -> requestLayout());
            swatches.put(part, swatch);
            getChildren().add(swatch);
        });
    }

    public void render(Sketch next) {
        sketch = next;
        requestLayout();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double side = Math.floor(Math.min(getWidth(), getHeight()));
        if (sketch == null || side < 2) {
            return;
        }
        canvas.setWidth(side);
        canvas.setHeight(side);
        canvas.relocate(Math.floor((getWidth() - side) / 2), Math.floor((getHeight() - side) / 2));
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.setTransform(1, 0, 0, 1, 1, 1);
        pen.clearRect(-1, -1, side, side);
        pen.setTextAlign(TextAlignment.CENTER);
        sketch.paint(new Brush(pen, sketch.bounds(), side - 3));
    }

    private Paint color(Ink part) {
        return Objects.requireNonNull(swatches.get(part)).getFill();
    }

    /** At this size a line is one pixel wide, or two for the walls of large cells. */
    private final class Brush implements Painter<RuntimeException> {

        private final GraphicsContext pen;
        private final Sketch.Bounds bounds;
        private final double side;

        Brush(GraphicsContext pen, Sketch.Bounds bounds, double side) {
            this.pen = pen;
            this.bounds = bounds;
            this.side = side;
        }

        @Override
        public void path(Sketch.Path path) {
            pen.setStroke(color(path.ink()));
            double cell = side / bounds.side();
            double dash = path.ink().dash() == 0
                    ? 0
                    : Math.max(2, Math.rint(path.ink().dash() * cell));
            pen.setLineWidth(path.ink().isWall() && cell > LARGE_CELL ? 2 : 1);
            pen.setLineCap(dash > 0 ? StrokeLineCap.BUTT : StrokeLineCap.SQUARE);
            pen.setLineDashes(dash > 0 ? new double[] {dash, dash} : new double[0]);
            for (Segment line : path.segments()) {
                Point from = bounds.scaled(line.from(), side);
                Point to = bounds.scaled(line.to(), side);
                pen.strokeLine(crisp(from.x()), crisp(from.y()), crisp(to.x()), crisp(to.y()));
            }
        }

        /** A line is sharp if its edges fall between pixels. */
        private double crisp(double position) {
            return Math.rint(position) + pen.getLineWidth() % 2 / 2;
        }

        @Override
        public void ground(Sketch.Ground ground) {
            Point corner = bounds.scaled(ground.corner(), side);
            pen.setFill(color(ground.ink()));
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
            pen.setFill(color(disc.ink()));
            pen.fillOval(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius);
        }

        @Override
        public void text(Sketch.Text text) {
            Point center = bounds.scaled(text.center(), side);
            double size = text.size() * side / bounds.side() * (text.ink() == Ink.SUM ? SUM_ZOOM : 1);
            pen.setFont(new Font(
                    text.ink() == Ink.GIVEN || text.ink() == Ink.SUM ? Typefaces.STRONG : Typefaces.REGULAR, size));
            pen.setFill(color(text.ink()));
            pen.fillText(text.text(), center.x() + 0.5, Math.rint(center.y() + 0.5 + size * CAP_HEIGHT / 2));
        }
    }
}
