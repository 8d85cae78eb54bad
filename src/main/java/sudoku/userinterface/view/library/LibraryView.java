package sudoku.userinterface.view.library;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.Tile;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** The library: a switch between its parts, and the part itself. */
public final class LibraryView extends PresentedView<IUserInterfaceContract.Library.EventListener>
        implements IUserInterfaceContract.Library.View, ScreenView {
    private final Segments<LibraryState.Part> parts = Segments.row(
            "part",
            part -> wording.text("library.part." + Ids.of(part)),
            part -> listener.get().onPart(part));
    private final Segments<LibraryState.Filter> filters = Segments.row(
            "filter",
            filter -> wording.text("library.filter." + Ids.of(filter)),
            filter -> listener.get().onFilter(filter));
    private final TileGrid grid = new TileGrid(wording, new TileListener());
    private final Label placeholder = Controls.paragraph("", "muted", "placeholder-text");
    private final Action rename = new Action("rename", Feather.EDIT_2, grid::renameChosen, "F2");
    private final Action delete = new Action("delete", Feather.TRASH_2, grid::deleteChosen, "Delete");
    private final Action undo =
            new Action("undelete", Feather.CORNER_UP_LEFT, () -> listener.get().onUndo(), "Shortcut+Z");
    private final Action back =
            new Action("collections", Feather.CHEVRON_LEFT, () -> listener.get().onBack(), "Backspace");
    private final CollectionView browser;
    private final Region collection;
    private final HBox files = Controls.styled(
            new HBox(
                    Controls.button(
                            wording,
                            new Action(
                                    "import",
                                    Feather.FOLDER,
                                    () -> listener.get().onImport())),
                    Controls.button(
                            wording,
                            new Action(
                                    "print",
                                    Feather.PRINTER,
                                    () -> listener.get().onSheet(Sheet.PRINT)))),
            "button-row");
    private final Region statistics;
    private final Region kinds;
    private final Button undelete;
    private final VBox main = new VBox() {
        @Override
        public void requestFocus() {
            if (collection.isVisible()) {
                browser.requestFocus();
            } else if (grid.isVisible()) {
                grid.requestFocus();
            } else {
                parts.requestFocus();
            }
        }
    };

    /** Which list the tiles are of. Another one starts at its top. */
    private List<Object> list = List.of();

    public LibraryView(Wording wording, CollectionView browser, StatisticsView statistics) {
        super(wording);
        this.browser = browser;
        collection = browser.node(Controls.iconButton(wording, back, "flat"));
        collection.setVisible(false);
        this.statistics = statistics.node();
        kinds = statistics.picker();
        undelete = Controls.iconButton(wording, undo);
        placeholder.setId("placeholder");
        StackPane content = new StackPane(grid, placeholder, collection, this.statistics);
        content.setMinSize(0, 0);
        VBox.setVgrow(content, Priority.ALWAYS);
        filters.node().getStyleClass().add("chips");
        FlowPane strip = Controls.styled(new FlowPane(parts.node(), filters.node(), files), "tool-strip");
        HBox.setHgrow(strip, Priority.ALWAYS);
        main.getStyleClass().add("side");
        main.getChildren().addAll(Controls.styled(new HBox(strip, kinds, undelete), "button-row"), content);
    }

    @Override
    public void render(LibraryState state) {
        boolean figures = state.part() == LibraryState.Part.STATISTICS;
        boolean tiles = !figures && !state.browsing();
        boolean focused = grid.isFocusWithin() || collection.isFocusWithin();
        boolean swapped = state.browsing() != collection.isVisible();
        parts.render(List.of(LibraryState.Part.values()), state.part());
        filters.render(List.of(LibraryState.Filter.values()), state.filter());
        if (!list.equals(List.of(state.part(), state.filter()))) {
            list = List.of(state.part(), state.filter());
            grid.rewind();
        }
        grid.render(state.tiles());
        grid.setVisible(tiles);
        collection.setVisible(state.browsing());
        Controls.show(filters.node(), state.part() == LibraryState.Part.GAMES);
        Controls.show(files, state.part() == LibraryState.Part.COLLECTIONS);
        Stream.of(back, browser.goTo()).forEach(action -> action.setEnabled(state.browsing()));
        statistics.setVisible(figures);
        Controls.show(kinds, figures);
        Controls.show(undelete, tiles && state.canUndo());
        placeholder.setText(wording.text(state.placeholder()));
        placeholder.setVisible(tiles && state.tiles().isEmpty());
        Stream.of(rename, delete)
                .forEach(action -> action.setEnabled(tiles && !state.tiles().isEmpty()));
        if (swapped && focused) {
            main.requestFocus();
        }
    }

    @Override
    public Region main() {
        return main;
    }

    @Override
    public List<Action> actions() {
        return List.of(undo, rename, delete, back, browser.goTo());
    }

    @Override
    public List<String> gestures() {
        return List.of("move", "resume");
    }

    private final class TileListener implements TileGrid.Listener {
        @Override
        public void onOpen(int index) {
            listener.get().onResume(index);
        }

        @Override
        public void onRename(Tile tile, String name) {
            listener.get().onRename(tile.id(), name);
        }

        @Override
        public void onDelete(Tile tile) {
            listener.get().onDelete(tile.id());
        }
    }
}
