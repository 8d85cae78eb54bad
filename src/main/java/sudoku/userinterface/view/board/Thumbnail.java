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
        canvas.relocate(Math.floor((getWidth() - side) / 2), 0);
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, side, side);
        pen.setTextAlign(TextAlignment.CENTER);
        sketch.paint(new Brush(pen, sketch.bounds(), side - 1));
    }

    private Paint color(Ink part) {
        return Objects.requireNonNull(swatches.get(part)).getFill();
    }

    private static double crisp(double position) {
        return Math.rint(position) + 0.5;
    }

    /** At this size every line is one pixel wide. */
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
            pen.setLineDashes(path.ink().dash() > 0 ? new double[] {1, 2} : new double[0]);
            for (Segment line : path.segments()) {
                Point from = bounds.scaled(line.from(), side);
                Point to = bounds.scaled(line.to(), side);
                pen.strokeLine(crisp(from.x()), crisp(from.y()), crisp(to.x()), crisp(to.y()));
            }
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
            double size = text.size() * side / bounds.side();
            pen.setFont(new Font(text.ink() == Ink.GIVEN ? Typefaces.STRONG : Typefaces.REGULAR, size));
            pen.setFill(color(text.ink()));
            pen.fillText(text.text(), center.x() + 0.5, Math.rint(center.y() + 0.5 + size * CAP_HEIGHT / 2));
        }
    }
}
