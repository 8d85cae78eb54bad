package sudoku.userinterface.view;

import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import sudoku.drawing.Borders;
import sudoku.drawing.Point;
import sudoku.problemdomain.Geometry;

/** The lines of the grid, over the cells. */
final class GridLayer extends Group {
    GridLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Geometry geometry, Pen pen) {
        double thick = pen.width(0.028, 2);
        double radius = Math.min(pen.cell() * 0.1, thick * 3);
        Point origin = new Point(0, 0);
        // The cells are square; a band of the page's color rounds off the four at the corners.
        Rectangle band = pen.square(origin, geometry.size(), thick, radius, "corner-band");
        band.setStrokeType(StrokeType.OUTSIDE);
        band.setStrokeWidth(radius / 2);
        getChildren().setAll(pen.lines(Borders.cells(geometry), pen.width(0.01, 1), "cell-line"));
        getChildren().addAll(pen.lines(Borders.blocks(geometry), thick, "block-line"));
        getChildren().addAll(band, pen.square(origin, geometry.size(), thick, radius, "frame"));
    }
}
