package sudoku.userinterface.view.board;

import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import sudoku.drawing.Borders;
import sudoku.drawing.Point;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Cage;
import sudoku.userinterface.view.controls.Typefaces;

/** The lines of the grid over the cells, with any diagonals, cages and sums. */
final class GridLayer extends Group {
    GridLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void draw(Layout layout, Pen pen) {
        double thick = pen.width(0.028, 2);
        double radius = Math.min(pen.cell() * 0.1, thick * 3);
        Point origin = new Point(0, 0);
        // The cells are square; a band of the page's color rounds off the four at the corners.
        Rectangle band = pen.square(origin, layout.size(), thick, radius, "corner-band");
        band.setStrokeType(StrokeType.OUTSIDE);
        band.setStrokeWidth(radius / 2);
        getChildren().setAll(pen.lines(Borders.diagonals(layout), pen.width(0.035, 2), "diagonal-line"));
        getChildren().addAll(pen.lines(Borders.cells(layout.size()), pen.width(0.01, 1), "cell-line"));
        for (Line edge : pen.lines(Borders.cages(layout), pen.width(0.012, 1), "cage-line")) {
            edge.getStrokeDashArray().addAll(pen.width(0.06, 3), pen.width(0.045, 2));
            getChildren().add(edge);
        }
        // Boxes are where the eye expects them; winding regions need a bolder line.
        boolean boxes = layout.boxHeight().isPresent();
        getChildren().addAll(pen.lines(Borders.blocks(layout), boxes ? thick : pen.width(0.042, 2), "block-line"));
        getChildren().addAll(band, pen.square(origin, layout.size(), thick, radius, "frame"));
        for (Cage cage : Cage.in(layout)) {
            Sketch.Glyph sum = Borders.sum(cage, layout.size());
            Text text = BoardFonts.text(
                    sum.text(),
                    new SimpleObjectProperty<>(Font.font(Typefaces.STRONG, sum.size() * pen.cell())),
                    "cage-sum");
            BoardFonts.center(text, sum.center().x() * pen.cell(), sum.center().y() * pen.cell());
            getChildren().add(text);
        }
    }
}
