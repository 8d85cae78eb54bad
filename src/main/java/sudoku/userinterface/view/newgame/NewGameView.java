package sudoku.userinterface.view.newgame;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** Today's puzzles, the levels by feel, the kinds as pictures with their rule, and the button that starts a game. */
public final class NewGameView extends PresentedView<IUserInterfaceContract.NewGame.EventListener>
        implements IUserInterfaceContract.NewGame.View, ScreenView {

    private static final double LEVELS_SHARE = 0.31;

    private final Segments<Level> levels = Segments.cards(
            "level",
            Controls.styled(new VBox(), "even-grid"),
            level -> wording.text("level." + level.id()),
            this::face,
            level -> listener.get().onLevel(level));
    private final Action mix =
            new Action("mix", Feather.LAYERS, () -> listener.get().onToggleMixing(), "M");
    private final KindsView kind = new KindsView(wording, mix, listener::get);
    private final Segments<Integer> sizes = Segments.row(
            "size",
            size -> wording.text("size.square", Term.count(size)),
            size -> listener.get().onSize(size));

    private final Button start = Controls.styled(new Button(), "accent", "start");
    private final Action back = new Action(
            "back-to-game", Feather.CHEVRON_LEFT, () -> listener.get().onBack(), "Esc");
    private final RatingsView ratings =
            new RatingsView(wording, range -> listener.get().onRatings(range));
    private final Action byRating =
            new Action("by-rating", Feather.SLIDERS, () -> listener.get().onToggleRatings(), "R");
    private final Button byRatingLink = Controls.button(wording, byRating, "link");
    private final VBox page = new VBox() {
        @Override
        public void requestFocus() {
            if (!daily.focusEarlierDay()) {
                focusDifficulty();
            }
        }
    };
    private final DailyView daily;

    public NewGameView(Wording wording, DailyView daily) {
        super(wording);
        this.daily = daily;
        byRatingLink.setMinWidth(Region.USE_PREF_SIZE);
        start.setId("start");
        start.setOnAction(event -> listener.get().onStart());
        start.setMinWidth(Region.USE_PREF_SIZE);
        HBox head = Controls.styled(
                new HBox(Controls.label(wording, "new.level", "heading"), new Spacer(), byRatingLink),
                "side-head",
                "flush");
        VBox hard = Controls.styled(new VBox(head, levels.node(), ratings), "section");
        head.setMinWidth(Region.USE_PREF_SIZE);
        hard.prefWidthProperty().bind(page.widthProperty().multiply(LEVELS_SHARE));
        kind.getChildren().add(sizes.node());
        kind.setPrefWidth(0);
        HBox.setHgrow(kind, Priority.ALWAYS);
        HBox columns = Controls.styled(new HBox(hard, kind), "page-columns");
        Stream.of(levels.node(), columns).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        VBox whole = new VBox(daily.node(), columns) {
            /** The toolkit asks without a width whether a scroll bar is needed. */
            @Override
            protected double computeMinHeight(double width) {
                return super.computeMinHeight(width < 0 ? getWidth() : width);
            }
        };
        ScrollPane scroller = Controls.scrolling(Controls.styled(whole, "page"));
        scroller.setFitToHeight(true);
        // Where the kinds scroll, the levels do not stretch out of sight with them.
        hard.maxHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(0, scroller.getViewportBounds().getHeight() - columns.getLayoutY()),
                        scroller.viewportBoundsProperty(),
                        columns.layoutYProperty()));
        page.getStyleClass().add("side");
        page.getChildren()
                .addAll(
                        scroller,
                        Controls.styled(
                                new HBox(new Spacer(), Controls.button(wording, back), start),
                                "button-row",
                                "main-actions"));
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !(event.getTarget() instanceof Button)) {
                event.consume();
                start.fire();
            }
        });
    }

    @Override
    public void render(NewGameState state) {
        kind.render(state);
        sizes.render(state.kind().sizes(), state.kind().size());
        levels.render(state.levels(), state.level());
        levels.node().getChildren().forEach(level -> VBox.setVgrow(level, Priority.ALWAYS));
        renderDifficulty(state);
    }

    @Override
    public Region main() {
        return page;
    }

    @Override
    public List<Action> actions() {
        return List.of(byRating, mix, back);
    }

    private void renderDifficulty(NewGameState state) {
        Message name =
                state.kind().isMix() ? Message.of("new.mix") : state.kind().name();
        boolean rated = state.ratings().isPresent();
        boolean switched = rated != ratings.isVisible();
        Controls.show(levels.node(), !rated);
        Controls.show(ratings, rated);
        state.ratings().ifPresent(ratings::render);
        byRatingLink.setText(wording.text(rated ? "new.by-level" : "new.by-rating"));
        start.setDisable(state.ratings().filter(asked -> !asked.possible()).isPresent());
        start.setText(wording.text(state.ratings()
                .map(asked -> Message.of("new.start.rated", asked.range().title(), name))
                .orElseGet(() -> Message.of(
                        "new.start", Message.of("level." + state.level().id()), name))));
        if (switched && page.isFocusWithin()) {
            focusDifficulty();
        }
    }

    private void focusDifficulty() {
        if (ratings.isVisible()) {
            ratings.requestFocus();
        } else {
            levels.requestFocus();
        }
    }

    private Region face(Level level) {
        HBox pips = Controls.styled(new HBox(), "pips", "level");
        Stream.of(Level.values())
                .forEach(each -> pips.getChildren()
                        .add(Controls.styled(new Region(), each.compareTo(level) <= 0 ? "pip" : "pip-empty")));
        pips.setMinWidth(Region.USE_PREF_SIZE);
        Label name = Controls.label(wording, "level." + level.id(), "tile-title", "level");
        Stream.of(pips, name).forEach(part -> Controls.markLevel(part, Optional.of(level)));
        return Controls.styled(
                new VBox(
                        new HBox(name, new Spacer(), pips),
                        Controls.label(wording, "level." + level.id() + ".about", "muted", "small-text")),
                "level-face");
    }
}
