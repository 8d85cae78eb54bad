package sudoku.userinterface.view.board;

import java.util.function.Function;
import javafx.animation.FadeTransition;
import javafx.animation.ScaleTransition;
import javafx.animation.TranslateTransition;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.Cue;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Motion;

/** Shows each {@link Cue} as a short motion of digits, or a glow that passes over cells. */
final class MotionLayer extends Group {

    private static final double POP_MILLIS = 110;
    private static final double SHAKE_MILLIS = 45;
    private static final double GLOW_MILLIS = 170;

    /** How long a glow takes to cross a house, and the whole board after a win. */
    private static final double SWEEP_MILLIS = 220;

    private static final double WAVE_MILLIS = 900;

    private final Function<Coordinates, SudokuTextField> cells;

    MotionLayer(Function<Coordinates, SudokuTextField> cells) {
        this.cells = cells;
        setManaged(false);
        setMouseTransparent(true);
    }

    void play(Cue cue, BoardState board) {
        if (!Motion.isAllowed(this)) {
            return;
        }
        Geometry geometry = board.geometry();
        Coordinates from = geometry.coordinates(board.cursor());
        for (int index : cue.cells()) {
            Coordinates place = geometry.coordinates(index);
            SudokuTextField cell = cells.apply(place);
            switch (cue.kind()) {
                case PLACED -> pop(cell.digitNode());
                case REFUSED -> {
                    shake(cell.digitNode());
                    glow(cell, cue.kind(), 0);
                }
                case COMPLETED ->
                    glow(
                            cell,
                            cue.kind(),
                            SWEEP_MILLIS
                                    * Math.hypot(place.row() - from.row(), place.column() - from.column())
                                    / geometry.size());
                case WON ->
                    glow(cell, cue.kind(), WAVE_MILLIS * (place.row() + place.column()) / (2 * geometry.size()));
            }
        }
    }

    private static void pop(Node digit) {
        ScaleTransition grow = new ScaleTransition(Duration.millis(POP_MILLIS), digit);
        grow.setFromX(0.75);
        grow.setFromY(0.75);
        grow.setToX(1);
        grow.setToY(1);
        grow.play();
    }

    private static void shake(Node digit) {
        TranslateTransition shake = new TranslateTransition(Duration.millis(SHAKE_MILLIS), digit);
        shake.setFromX(0);
        shake.setToX(digit.getLayoutBounds().getHeight() / 12);
        shake.setCycleCount(4);
        shake.setAutoReverse(true);
        shake.play();
    }

    private void glow(Region cell, Cue.Kind kind, double delay) {
        Rectangle glow = Controls.styled(
                new Rectangle(cell.getLayoutX(), cell.getLayoutY(), cell.getWidth(), cell.getHeight()), "glow");
        Controls.mark(glow, kind, true);
        glow.setOpacity(0);
        getChildren().add(glow);
        FadeTransition fade = new FadeTransition(Duration.millis(GLOW_MILLIS), glow);
        fade.setDelay(Duration.millis(delay));
        fade.setToValue(0.22);
        fade.setCycleCount(2);
        fade.setAutoReverse(true);
        fade.setOnFinished(event -> getChildren().remove(glow));
        fade.play();
    }
}
