package sudoku.userinterface.view.board;

import java.util.List;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.userinterface.view.controls.Controls;

/**
 * Turns shapes in cell units into nodes whose edges fall on the screen's pixels.
 *
 * @param cell the side of a cell
 * @param pixel the side of one of the screen's pixels, which is less than 1 on a scaled display
 */
record Pen(double cell, double pixel) {
    /** A width of about this share of a cell, in whole pixels and no fewer than the least. */
    double width(double share, int least) {
        return Math.max(least * snap(1), snap(cell * share));
    }

    /** Upright and level lines. Each is a node of its own, which the renderer draws without rasterizing a path. */
    List<Line> lines(List<Segment> segments, double width, String style) {
        return segments.stream()
                .map(segment -> {
                    Line line = new Line(
                            crisp(segment.from().x(), width),
                                    crisp(segment.from().y(), width),
                            crisp(segment.to().x(), width), crisp(segment.to().y(), width));
                    line.setStrokeWidth(width);
                    return Controls.styled(line, style);
                })
                .toList();
    }

    /** A rounded square around cells, from a corner and with a side in cell units. */
    Rectangle square(Point corner, double side, double width, double radius, String style) {
        double x = crisp(corner.x(), width);
        double y = crisp(corner.y(), width);
        Rectangle square =
                new Rectangle(x, y, crisp(corner.x() + side, width) - x, crisp(corner.y() + side, width) - y);
        square.setArcWidth(2 * radius);
        square.setArcHeight(2 * radius);
        square.setStrokeWidth(width);
        return Controls.styled(square, style);
    }

    /** A line of an odd number of pixels is sharp only if it runs along the middle of one. */
    private double crisp(double units, double width) {
        return snap(units * cell) + Math.round(width / pixel) % 2 * pixel / 2;
    }

    double snap(double length) {
        return Math.round(length / pixel) * pixel;
    }
}
