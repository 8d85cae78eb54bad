package sudoku.userinterface.view.library;

import java.util.List;
import java.util.function.Consumer;
import sudoku.userinterface.Tile;
import sudoku.wording.Wording;

/** The games or the collections, each with its picture. */
final class TileGrid extends VirtualGrid<TileView> {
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
    private List<Tile> tiles = List.of();

    TileGrid(Wording wording, Listener listener) {
        super(NARROWEST_EMS, 1);
        this.wording = wording;
        this.listener = listener;
        setId("tiles");
    }

    void render(List<Tile> next) {
        tiles = next;
        show(next.size(), chosen());
    }

    void renameChosen() {
        withChosen(tile -> card(chosen()).rename());
    }

    void deleteChosen() {
        withChosen(listener::onDelete);
    }

    @Override
    TileView newCard(int serial) {
        TileView view = new TileView(wording, listener);
        view.setId("tile-" + serial);
        return view;
    }

    @Override
    double cardHeight(double width, double em) {
        return width + TEXT_EMS * em;
    }

    @Override
    void fill(TileView card, int place) {
        card.render(tiles.get(place), place);
    }

    @Override
    void onOpen(int place) {
        listener.onOpen(place);
    }

    private void withChosen(Consumer<Tile> action) {
        if (!tiles.isEmpty()) {
            choose(chosen());
            action.accept(tiles.get(chosen()));
        }
    }
}
