package sudoku.userinterface.view.board;

import java.util.function.IntFunction;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.QuadCurve;
import sudoku.drawing.Arrow;
import sudoku.drawing.NoteLayout;
import sudoku.drawing.Point;
import sudoku.drawing.Segment;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.Overlay;
import sudoku.userinterface.view.controls.Controls;

/** The lines between notes, and the ring around the note from which the next will be drawn. */
final class TieLayer extends Group {
    private final IntFunction<SudokuTextField> cells;

    TieLayer(IntFunction<SudokuTextField> cells) {
        this.cells = cells;
        setManaged(false);
        setMouseTransparent(true);
    }

    /** The cells must already show the state. */
    void draw(BoardState state, Pen pen) {
        getChildren().clear();
        double width = Math.max(1.5, pen.cell() * 0.032);
        for (Overlay.Tie tie : state.overlay().ties()) {
            Circle from = around(state.geometry(), tie.from(), pen);
            Circle to = around(state.geometry(), tie.to(), pen);
            Arrow arrow = Arrow.along(
                    Segment.of(from.getCenterX(), from.getCenterY(), to.getCenterX(), to.getCenterY()),
                    from.getRadius(),
                    pen.cell());
            Point end = arrow.head().get(0);
            QuadCurve curve = Controls.styled(
                    new QuadCurve(
                            arrow.start().x(),
                            arrow.start().y(),
                            arrow.bend().x(),
                            arrow.bend().y(),
                            end.x(),
                            end.y()),
                    "tie");
            Controls.mark(curve, tie.kind(), true);
            curve.setStrokeWidth(tie.kind() == Overlay.Kind.FOUND ? 0.6 * width : width);
            if (tie.kind() == Overlay.Kind.WEAK) {
                curve.getStrokeDashArray().addAll(2.5 * width, 2.2 * width);
            }
            getChildren().add(curve);
        }
        state.overlay().anchor().ifPresent(note -> {
            Circle ring = Controls.styled(around(state.geometry(), note, pen), "tie");
            ring.setRadius(ring.getRadius() + width);
            ring.setStrokeWidth(width);
            getChildren().add(ring);
        });
    }

    private Circle around(Geometry geometry, Candidate note, Pen pen) {
        SudokuTextField cell = cells.apply(note.cell());
        NoteLayout.Spot spot = cell.spots().stream()
                .filter(each -> each.digit() == note.digit())
                .findFirst()
                .orElseThrow();
        Coordinates place = geometry.coordinates(note.cell());
        return new Circle(
                (place.column() + spot.at().x()) * pen.cell(),
                (place.row() + spot.at().y()) * pen.cell(),
                cell.radius(spot, pen.cell()));
    }
}
