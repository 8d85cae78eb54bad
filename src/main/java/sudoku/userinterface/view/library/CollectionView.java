package sudoku.userinterface.view.library;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** An open collection: how much of it is solved, ways to sort and search it, its puzzles, and the chosen one. */
public final class CollectionView extends PresentedView<IUserInterfaceContract.Browser.EventListener>
        implements IUserInterfaceContract.Browser.View {
    private static final double CARD_SHARE = 0.25;
    private static final List<Optional<Level>> LEVELS = Stream.concat(
                    Stream.of(Optional.<Level>empty()),
                    Stream.of(Level.values()).map(Optional::of))
            .collect(Collectors.toUnmodifiableList());

    private final Label title = Controls.styled(new Label(), "heading");
    private final Label solved = Controls.unshrinking(Controls.styled(new Label(), "muted"));
    private final ProgressBar meter = Controls.styled(new ProgressBar(0), "meter", "collection-meter");
    private final TextField finder = new TextField();
    private final Segments<CollectionState.Show> shows = Segments.row(
            "show", show -> wording.text("collection.show." + Ids.of(show)), show -> change(now -> now.with(show)));
    private final Picker<Optional<Level>> levels = new Picker<>(
            wording,
            "collection-level",
            level -> level.map(one -> wording.text("level." + one.id())).orElse(wording.text("collection.any-level")),
            level -> change(now -> now.withLevel(level)));
    private final Picker<CollectionState.Order> orders =
            new Picker<>(wording, "collection-order", this::label, order -> change(now -> now.with(order)));
    private final PuzzleGrid grid = new PuzzleGrid(wording, listener::get);
    private final Label nothing = Controls.label(wording, "collection.no-match", "muted");
    private final Label status = Controls.styled(new Label(), "muted", "small-text");
    private final ChosenCard card = new ChosenCard(wording, () -> listener.get().onPlay());
    private final Action goTo = new Action("go-to", Feather.SEARCH, this::startFinding, "Shortcut+G", "Shortcut+F");
    private final HBox head = Controls.styled(new HBox(title, solved, meter, new Spacer(), finder), "collection-head");
    private final VBox node = Controls.styled(new VBox(), "side");
    private @Nullable CollectionState shown;

    public CollectionView(Wording wording) {
        super(wording);
        title.setId("collection");
        solved.setId("collection-solved");
        status.setId("collection-status");
        HBox.setHgrow(meter, Priority.ALWAYS);
        prepareFinder();
        shows.node().getStyleClass().add("chips");
        StackPane puzzles = new StackPane(grid, nothing);
        puzzles.setMinSize(0, 0);
        puzzles.setPrefSize(0, 0);
        VBox.setVgrow(puzzles, Priority.ALWAYS);
        VBox list = Controls.styled(new VBox(puzzles, status), "switches");
        list.setPrefWidth(0);
        HBox.setHgrow(list, Priority.ALWAYS);
        HBox body = Controls.styled(new HBox(list, card), "collection-body");
        body.setMinHeight(0);
        card.prefWidthProperty().bind(body.widthProperty().multiply(CARD_SHARE));
        VBox.setVgrow(body, Priority.ALWAYS);
        node.getChildren()
                .addAll(
                        head,
                        Controls.styled(new FlowPane(shows.node(), levels, orders), "tool-strip", "collection-tools"),
                        body);
        // The grid has no size, and so no rows to scroll by, until it is first laid out.
        grid.viewportBoundsProperty()
                .map(Bounds::getWidth)
                .addListener((property, before, now) -> Platform.runLater(grid::reveal));
    }

    @Override
    public void render(CollectionState state) {
        CollectionState before = shown;
        shown = state;
        title.setText(wording.text(state.title()));
        solved.setText(wording.text(state.solved()));
        meter.setProgress(state.progress());
        shows.render(List.of(CollectionState.Show.values()), state.arrangement().show());
        levels.render(LEVELS, state.arrangement().level());
        orders.render(
                List.of(CollectionState.Order.values()), state.arrangement().order());
        status.setText(wording.text(state.status()));
        nothing.setVisible(state.chosen().isEmpty());
        card.setVisible(state.chosen().isPresent());
        state.chosen().ifPresent(card::render);
        grid.render(
                state.puzzles(),
                state.chosen().map(CollectionState.Chosen::place).orElse(0));
        if (before == null || !outlook(before).equals(outlook(state))) {
            grid.reveal();
        }
    }

    /** The button that leads back stands before the title. */
    Region node(Button back) {
        head.getChildren().add(0, back);
        return node;
    }

    Action goTo() {
        return goTo;
    }

    void requestFocus() {
        grid.requestFocus();
    }

    /** What takes the eye elsewhere when it changes. Ratings that come in do not. */
    private static List<Object> outlook(CollectionState state) {
        return List.of(
                state.title(),
                state.arrangement(),
                state.chosen().map(chosen -> chosen.entry().number()));
    }

    private String label(CollectionState.Order order) {
        return wording.text("collection.order." + Ids.of(order));
    }

    private void prepareFinder() {
        finder.setId("go-to");
        finder.setPromptText(wording.text("collection.go-to"));
        finder.setAccessibleText(goTo.label(wording));
        Controls.setTip(finder, goTo.tip(wording));
        finder.setOnAction(event -> {
            if (finder.getText().isBlank() || listener.get().onGoTo(finder.getText())) {
                grid.reveal();
                grid.requestFocus();
            } else {
                finder.selectAll();
            }
        });
        finder.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                finder.clear();
                grid.requestFocus();
            }
        });
        grid.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (!event.isShortcutDown()
                    && !event.isAltDown()
                    && event.getCharacter().matches("[0-9]")) {
                finder.requestFocus();
                finder.setText(event.getCharacter());
                finder.end();
            }
        });
    }

    private void startFinding() {
        finder.requestFocus();
        finder.selectAll();
    }

    private void change(UnaryOperator<CollectionState.Arrangement> change) {
        listener.get().onArrange(change.apply(Objects.requireNonNull(shown).arrangement()));
    }
}
