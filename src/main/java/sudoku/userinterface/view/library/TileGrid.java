package sudoku.userinterface.view.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import sudoku.userinterface.Tile;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** A scrolling grid of tiles. It has nodes only for the rows in sight, so any number of games costs the same. */
final class TileGrid extends ScrollPane {
    private static final double NARROWEST_EMS = 12.5;
    private static final double TEXT_EMS = 5.3;

    /** What can be done with a tile. */
    interface Listener {
        void onOpen(int index);

        void onRename(Tile tile, String name);

        void onDelete(Tile tile);
    }

    private final Wording wording;
    private final Listener listener;
    private final Pane canvas = new Pane();

    private final Label ruler = Controls.ruler(canvas);

    private final List<TileView> pool = new ArrayList<>();
    private List<Tile> tiles = List.of();
    private int chosen;
    private int columns = 1;
    private double pitch = 1;

    TileGrid(Wording wording, Listener listener) {
        this.wording = wording;
        this.listener = listener;
        setId("tiles");
        getStyleClass().add("tiles");
        setContent(canvas);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);

        Stream.of(vvalueProperty(), viewportBoundsProperty(), ruler.fontProperty())
                .forEach(property -> property.addListener(changed -> arrange()));
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void render(List<Tile> next) {
        double top = top();
        tiles = next;
        chosen = Math.max(0, Math.min(chosen, next.size() - 1));
        arrange();
        scrollTo(top);
    }

    void rewind() {
        chosen = 0;
        setVvalue(0);
    }

    void renameChosen() {
        withChosen(tile -> view(chosen).rename());
    }

    void deleteChosen() {
        withChosen(listener::onDelete);
    }

    private void withChosen(Consumer<Tile> action) {
        if (!tiles.isEmpty()) {
            choose(chosen);
            action.accept(tiles.get(chosen));
        }
    }

    private void pressed(KeyEvent event) {
        if (event.getTarget() instanceof TextField || tiles.isEmpty()) {
            return;
        }
        int page = columns * Math.max(1, (int) (getViewportBounds().getHeight() / pitch));
        switch (event.getCode()) {
            case LEFT -> choose(chosen - 1);
            case RIGHT -> choose(chosen + 1);
            case UP -> choose(chosen - columns);
            case DOWN -> choose(chosen + columns);
            case PAGE_UP -> choose(chosen - page);
            case PAGE_DOWN -> choose(chosen + page);
            case HOME -> choose(0);
            case END -> choose(tiles.size() - 1);
            case ENTER, SPACE -> withChosen(tile -> listener.onOpen(chosen));
            default -> {
                return;
            }
        }
        event.consume();
    }

    /** The focus goes to the tile, so that a screen reader speaks of it. */
    private void choose(int index) {
        chosen = Math.max(0, Math.min(index, tiles.size() - 1));
        double y = Math.floorDiv(chosen, columns) * pitch;
        scrollTo(Math.min(y, Math.max(top(), y + pitch - getViewportBounds().getHeight())));
        arrange();
        view(chosen).requestFocus();
    }

    private double hidden() {
        return Math.max(0, canvas.getMinHeight() - getViewportBounds().getHeight());
    }

    private double top() {
        return getVvalue() * hidden();
    }

    private void scrollTo(double top) {
        setVvalue(hidden() == 0 ? 0 : Math.min(1, top / hidden()));
    }

    private TileView view(int index) {
        return pool.get(index % pool.size());
    }

    private void arrange() {
        double em = ruler.getFont().getSize();
        double gap = Math.rint(em);
        double room = getViewportBounds().getWidth();
        columns = Math.max(1, (int) ((room + gap) / (NARROWEST_EMS * em + gap)));
        double width = Math.floor((room + gap) / columns - gap);
        pitch = Math.max(1, Math.rint(width + TEXT_EMS * em + gap));
        canvas.setMinHeight(Math.max(0, Math.floorDiv(tiles.size() + columns - 1, columns) * pitch - gap));
        canvas.setPrefHeight(canvas.getMinHeight());
        int inSight = columns * ((int) (getViewportBounds().getHeight() / pitch) + 2);
        while (pool.size() < Math.min(inSight, tiles.size())) {
            TileView view = new TileView(wording, listener);
            view.setId("tile-" + pool.size());
            pool.add(view);
            canvas.getChildren().add(view);
        }
        int first = columns * (int) (top() / pitch);
        for (int index = first; index < first + pool.size(); index++) {
            TileView view = view(index);
            view.setVisible(index < tiles.size());

            if (index < tiles.size()) {
                view.render(tiles.get(index), index, index == chosen);
                view.resizeRelocate(
                        index % columns * (width + gap), Math.floorDiv(index, columns) * pitch, width, pitch - gap);
            }
        }
    }
}
