package sudoku.userinterface.view.board;

import java.util.List;
import java.util.stream.DoubleStream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import sudoku.drawing.Ink;
import sudoku.drawing.Painter;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Typefaces;

/** Paints a layer of a {@link Sketch} over the cells, as nodes that the style sheets color. */
final class GridLayer extends Group implements Painter<RuntimeException> {

    private Pen pen = new Pen(0, 1);

    GridLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Sketch sketch, Pen fitted) {
        pen = fitted;
        getChildren().clear();
        sketch.paint(this);
    }

    @Override
    public void path(Sketch.Path path) {
        Ink ink = path.ink();
        double width = pen.width(ink.width(), ink.isWall() ? 2 : 1);
        if (ink == Ink.FRAME) {
            frame(path, width);
            return;
        } else if (ink.isRound()) {
            Polyline line = Controls.styled(new Polyline(scaled(path.points())), style(ink));
            line.setStrokeWidth(Math.max(1.2, ink.width() * pen.cell()));
            getChildren().add(line);
            return;
        }
        for (Line line : pen.lines(path.segments(), width, style(ink))) {
            if (ink.dash() > 0) {
                line.getStrokeDashArray().addAll(pen.width(ink.dash(), 3), pen.width(0.75 * ink.dash(), 2));
            }
            getChildren().add(line);
        }
    }

    @Override
    public void area(Sketch.Area area) {
        area.polygons()
                .forEach(
                        corners -> getChildren().add(Controls.styled(new Polygon(scaled(corners)), style(area.ink()))));
    }

    @Override
    public void disc(Sketch.Disc disc) {
        double cell = pen.cell();
        getChildren()
                .add(Controls.styled(
                        new Circle(disc.center().x() * cell, disc.center().y() * cell, disc.radius() * cell),
                        style(disc.ink())));
    }

    @Override
    public void text(Sketch.Text shape) {
        Text text = BoardFonts.text(
                shape.text(),
                new SimpleObjectProperty<>(Font.font(Typefaces.STRONG, shape.size() * pen.cell())),
                style(shape.ink()));
        BoardFonts.center(text, shape.center().x() * pen.cell(), shape.center().y() * pen.cell());
        getChildren().add(text);
    }

    /** The cells are square; a band of the page's color rounds off the four at the corners. */
    private void frame(Sketch.Path path, double width) {
        Segment top = path.segments().get(0);
        double radius = Math.min(pen.cell() * 0.1, width * 3);
        Rectangle band = pen.square(top.from(), top.length(), width, radius, "corner-band");
        band.setStrokeType(StrokeType.OUTSIDE);
        band.setStrokeWidth(radius / 2);
        getChildren().addAll(band, pen.square(top.from(), top.length(), width, radius, style(Ink.FRAME)));
    }

    private double[] scaled(List<Point> points) {
        return points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x() * pen.cell(), point.y() * pen.cell()))
                .toArray();
    }

    private static String style(Ink ink) {
        return "ink-" + Ids.of(ink);
    }
}
