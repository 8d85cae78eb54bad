package sudoku.userinterface.view.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.shape.Rectangle;
import sudoku.drawing.Margin;
import sudoku.drawing.Point;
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

    /** Where the grid starts when all of it shows. */
    private Point origin = new Point(0, 0);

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

    /** How many cells' width shows, any margin included. */
    static double across(BoardState state, Margin margin) {
        return state.overlay().zoomed()
                ? ZOOMED
                : margin.bounds(state.geometry().size()).side();
    }

    /** Zoomed, a margin is one more cell to move to. */
    void fit(BoardState state, Margin margin, Pen pen) {
        int size = state.geometry().size();
        cell = pen.cell();
        hidden = state.overlay().zoomed() ? size - ZOOMED : 0;
        Point corner = margin.bounds(size).corner();
        origin = new Point(pen.snap(-corner.x() * cell), pen.snap(-corner.y() * cell));
        double side = cell * ZOOMED;
        window.setClip(hidden == 0 ? null : new Rectangle(-WALL, -WALL, side + 2 * WALL, side + 2 * WALL));
        if (hidden > 0 && bars.isEmpty()) {
            Stream.of(Orientation.HORIZONTAL, Orientation.VERTICAL).forEach(this::addBar);
        }
        for (ScrollBar bar : bars) {
            bar.setVisible(hidden > 0);
            boolean level = bar.getOrientation() == Orientation.HORIZONTAL;
            bar.setMin((level ? margin.left() : margin.top()) ? -1 : 0);
            bar.setMax((level ? margin.right() : margin.bottom()) ? hidden + 1 : hidden);
            double range = bar.getMax() - bar.getMin();
            bar.setVisibleAmount(range * ZOOMED / (range + ZOOMED));
            move(bar, bar.getValue());
            bar.resizeRelocate(
                    level ? 0 : side + 2 * WALL, level ? side + 2 * WALL : 0, level ? side : BAR, level ? BAR : side);
        }
        pan();
    }

    /** The square in which cells show. */
    Rectangle2D cells(int size) {
        return hidden == 0
                ? new Rectangle2D(origin.x(), origin.y(), size * cell, size * cell)
                : new Rectangle2D(0, 0, ZOOMED * cell, ZOOMED * cell);
    }

    /** Moves no further than it must to show a cell, and so many beyond it. */
    void reveal(Coordinates place, int margin) {
        for (ScrollBar bar : bars) {
            int line = bar.getOrientation() == Orientation.HORIZONTAL ? place.column() : place.row();
            double first = Math.max(line + margin + 1 - ZOOMED, Math.min(Math.rint(bar.getValue()), line - margin));
            move(bar, first);
        }
    }

    /** One notch of a wheel is about a cell. */
    private void scroll(ScrollBar bar, double pixels) {
        move(bar, bar.getValue() - pixels / NOTCH);
    }

    private static void move(ScrollBar bar, double first) {
        bar.setValue(Math.max(bar.getMin(), Math.min(first, bar.getMax())));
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
        world.setTranslateX(hidden == 0 ? origin.x() : -Math.rint(bars.get(0).getValue()) * cell);
        world.setTranslateY(hidden == 0 ? origin.y() : -Math.rint(bars.get(1).getValue()) * cell);
    }
}
