package sudoku.userinterface.view.library;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LibraryState;
import sudoku.userinterface.Tile;
import sudoku.userinterface.view.Action;
import sudoku.userinterface.view.Controls;
import sudoku.userinterface.view.Port;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.Segments;
import sudoku.wording.Wording;

/** The library: a switch between its parts, the part itself, and the calendar beside it. */
public final class LibraryView implements IUserInterfaceContract.Library.View, ScreenView {
    private final Port<IUserInterfaceContract.Library.EventListener> port = new Port<>();
    private final Segments<LibraryState.Part> parts = Segments.row(
            "part",
            part -> Wording.text("library.part." + Ids.of(part)),
            part -> port.get().onPart(part));
    private final Segments<LibraryState.Filter> filters = Segments.row(
            "filter",
            filter -> Wording.text("library.filter." + Ids.of(filter)),
            filter -> port.get().onFilter(filter));
    private final TileGrid grid = new TileGrid(new TileListener());
    private final Label placeholder = Controls.paragraph("", "muted", "placeholder-text");
    private final Action rename = new Action("rename", Feather.EDIT_2, grid::renameChosen, "F2");
    private final Action delete = new Action("delete", Feather.TRASH_2, grid::deleteChosen, "Delete");
    private final Action undo =
            new Action("undelete", Feather.CORNER_UP_LEFT, () -> port.get().onUndo(), "Shortcut+Z");
    private final StatisticsView statistics;
    private final DailyView daily;
    private final VBox main = new VBox() {
        @Override
        public void requestFocus() {
            (grid.isVisible() ? grid : parts.node().getChildren().get(0)).requestFocus();
        }
    };

    private LibraryState.@Nullable Filter filter;

    public LibraryView(StatisticsView statistics, DailyView daily) {
        this.statistics = statistics;
        this.daily = daily;
        placeholder.setId("placeholder");
        StackPane content = new StackPane(grid, placeholder, statistics);
        content.setMinSize(0, 0);
        VBox.setVgrow(content, Priority.ALWAYS);
        filters.node().getStyleClass().add("chips");
        main.getStyleClass().add("side");
        main.getChildren().addAll(Controls.styled(new FlowPane(parts.node(), filters.node()), "tool-strip"), content);
    }

    @Override
    public void setListener(IUserInterfaceContract.Library.EventListener listener) {
        port.connect(listener);
    }

    @Override
    public void render(LibraryState state) {
        boolean games = state.part() == LibraryState.Part.GAMES;
        parts.render(List.of(LibraryState.Part.values()), state.part());
        filters.render(List.of(LibraryState.Filter.values()), state.filter());
        if (state.filter() != filter) {
            filter = state.filter();
            grid.rewind();
        }
        grid.render(state.tiles());
        grid.setVisible(games);
        Controls.show(filters.node(), games);
        statistics.setVisible(!games);
        placeholder.setText(Wording.text(state.placeholder()));
        placeholder.setVisible(games && state.tiles().isEmpty());
        Stream.of(rename, delete)
                .forEach(action -> action.setEnabled(games && !state.tiles().isEmpty()));
    }

    @Override
    public Region main() {
        return main;
    }

    @Override
    public Region side() {
        return daily;
    }

    @Override
    public List<List<Action>> menu() {
        return List.of(List.of(undo));
    }

    @Override
    public List<Action> shortcuts() {
        return List.of(rename, delete);
    }

    @Override
    public List<String> gestures() {
        return List.of("move", "resume");
    }

    private final class TileListener implements TileGrid.Listener {
        @Override
        public void onOpen(Tile tile) {
            port.get().onResume(tile.id());
        }

        @Override
        public void onRename(Tile tile, String name) {
            port.get().onRename(tile.id(), name);
        }

        @Override
        public void onDelete(Tile tile) {
            port.get().onDelete(tile.id());
        }
    }
}
