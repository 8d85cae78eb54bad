package sudoku.userinterface.view.board;

import java.util.HashMap;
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
    private final Map<Enum<?>, Shape> swatches = new HashMap<>();

    private @Nullable Sketch sketch;

    public Thumbnail() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        Stream.<Enum<?>>concat(Stream.of(Sketch.Line.values()), Stream.of(Sketch.Ink.values()))
                .forEach(part -> {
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
        double cell = (side - 1) / sketch.size();
        for (Sketch.Stroke stroke : sketch.strokes()) {
            Segment line = stroke.segment();
            pen.setStroke(color(stroke.line()));
            pen.setLineDashes(stroke.line() == Sketch.Line.CAGE ? new double[] {1, 2} : new double[0]);
            pen.strokeLine(
                    crisp(line.from().x() * cell),
                    crisp(line.from().y() * cell),
                    crisp(line.to().x() * cell),
                    crisp(line.to().y() * cell));
        }
        pen.setTextAlign(TextAlignment.CENTER);
        for (Sketch.Glyph glyph : sketch.glyphs()) {
            double size = glyph.size() * cell;
            pen.setFont(new Font(glyph.ink() == Sketch.Ink.GIVEN ? Typefaces.STRONG : Typefaces.REGULAR, size));
            pen.setFill(color(glyph.ink()));
            pen.fillText(
                    glyph.text(),
                    glyph.center().x() * cell + 0.5,
                    Math.rint(glyph.center().y() * cell + 0.5 + size * CAP_HEIGHT / 2));
        }
    }

    private Paint color(Enum<?> part) {
        return Objects.requireNonNull(swatches.get(part)).getFill();
    }

    private static double crisp(double position) {
        return Math.rint(position) + 0.5;
    }
}
