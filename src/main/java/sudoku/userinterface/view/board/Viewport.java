package sudoku.userinterface.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.shape.Rectangle;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.view.controls.Controls;

/** Shows all of a board or, with bars to move by, a part of it. It moves by whole cells. */
final class Viewport extends Group {
    private static final int ZOOMED = 8;
    private static final double BAR = 9;
    private static final double NOTCH = 40;

    /** The walls at the edge of what shows reach this far beyond it. */
    private static final double WALL = 2;

    private final Group world;
    private final Group window;
    private final List<ScrollBar> bars = new ArrayList<>();
    private int hidden;
    private double cell;

    Viewport(Node... layers) {
        world = new Group(layers);
        window = new Group(world);
        getChildren().add(window);
        Stream.of(this, window, world).forEach(group -> group.setManaged(false));
        setOnScroll(event -> {
            if (hidden > 0) {
                scroll(bars.get(0), event.getDeltaX());
                scroll(bars.get(1), event.getDeltaY());
            }
        });
    }

    /** How many cells show in a row. */
    static int across(BoardState state) {
        return state.overlay().zoomed() ? ZOOMED : state.geometry().size();
    }

    void fit(BoardState state, double cellSide) {
        cell = cellSide;
        hidden = state.geometry().size() - across(state);
        double side = cell * across(state);
        window.setClip(hidden == 0 ? null : new Rectangle(-WALL, -WALL, side + 2 * WALL, side + 2 * WALL));
        if (hidden > 0 && bars.isEmpty()) {
            Stream.of(Orientation.HORIZONTAL, Orientation.VERTICAL).forEach(this::addBar);
        }
        for (ScrollBar bar : bars) {
            bar.setVisible(hidden > 0);
            bar.setMax(hidden);
            bar.setVisibleAmount((double) hidden * ZOOMED / state.geometry().size());
            bar.setValue(Math.min(bar.getValue(), hidden));
            boolean level = bar.getOrientation() == Orientation.HORIZONTAL;
            bar.resizeRelocate(
                    level ? 0 : side + 2 * WALL, level ? side + 2 * WALL : 0, level ? side : BAR, level ? BAR : side);
        }
        pan();
    }

    /** Moves no further than it must to show a cell, and so many beyond it. */
    void reveal(Coordinates place, int margin) {
        for (ScrollBar bar : bars) {
            int line = bar.getOrientation() == Orientation.HORIZONTAL ? place.column() : place.row();
            double first = Math.max(line + margin + 1 - ZOOMED, Math.min(Math.rint(bar.getValue()), line - margin));
            bar.setValue(Math.max(0, Math.min(first, hidden)));
        }
    }

    /** One notch of a wheel is about a cell. */
    private void scroll(ScrollBar bar, double pixels) {
        bar.setValue(Math.max(0, Math.min(hidden, bar.getValue() - pixels / NOTCH)));
    }

    private void addBar(Orientation orientation) {
        ScrollBar bar = Controls.styled(new ScrollBar(), "pan");
        bar.setOrientation(orientation);
        bar.setManaged(false);
        bar.setBlockIncrement(ZOOMED / 2.0);
        bar.valueProperty().addListener((property, before, now) -> pan());
        bars.add(bar);
        getChildren().add(bar);
    }

    private void pan() {
        world.setTranslateX(hidden == 0 ? 0 : -Math.rint(bars.get(0).getValue()) * cell);
        world.setTranslateY(hidden == 0 ? 0 : -Math.rint(bars.get(1).getValue()) * cell);
    }
}
