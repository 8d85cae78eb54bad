package sudoku.userinterface.view.learn;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.text.Role;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.CourseState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.EvenGrid;
import sudoku.wording.Wording;

/** The next lesson with the button that goes on, and under it the chapters. */
public final class CourseView extends PresentedView<IUserInterfaceContract.Course.EventListener>
        implements IUserInterfaceContract.Course.View, ScreenView {
    private static final int SAMPLE_SIDE = 3;

    private final ChapterCards cards =
            new ChapterCards(wording, button -> listener.get().onButton(button));
    private final GridPane sample = Controls.styled(new GridPane(), "sample");
    private final Label caption = Controls.styled(new Label(), "muted");
    private final Label title = Controls.paragraph("", "win-title");
    private final Label text = Controls.paragraph("", "muted");
    private final VBox buttons = Controls.styled(new VBox(), "course-actions");
    private final EvenGrid grid = Controls.styled(new EvenGrid(), "chapters");
    private final Action back = new Action(
            "all-chapters", Feather.CHEVRON_LEFT, () -> listener.get().onBack(), "Esc");
    private final VBox content = Controls.styled(new VBox(), "page");
    private final ScrollPane scroller = Controls.scrolling(content);
    private final HBox banner;
    private final VBox page = new VBox(scroller) {
        @Override
        public void requestFocus() {
            focus();
        }
    };
    private List<Object> shown = List.of();

    public CourseView(Wording wording) {
        super(wording);
        title.setId("course-next");
        VBox words = Controls.styled(new VBox(caption, title, text), "rule-text");
        words.setPrefWidth(0);
        HBox.setHgrow(words, Priority.ALWAYS);
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        sample.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        sample.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        banner = Controls.styled(new HBox(sample, words, buttons), "side-card", "course-banner");
        VBox.setVgrow(grid, Priority.ALWAYS);
        scroller.setFitToHeight(true);
    }

    @Override
    public void render(CourseState state) {
        showSample(state.banner().sample());
        List<Object> looks = looks(state);
        if (looks.equals(shown)) {
            return;
        }
        shown = looks;
        boolean hadFocus = page.isFocusWithin();
        caption.setText(wording.text(state.banner().caption()));
        title.setText(wording.text(state.banner().title()));
        text.setText(wording.text(state.banner().text()));
        buttons.getChildren().clear();
        for (CardButton each : state.banner().buttons()) {
            Button button = Controls.button(
                    wording,
                    each,
                    () -> listener.get().onButton(each),
                    buttons.getChildren().isEmpty() ? "accent" : "plain");
            button.setMaxWidth(Double.MAX_VALUE);
            buttons.getChildren().add(button);
        }
        grid.getChildren().setAll(state.chapters().stream().map(cards::brief).toList());
        content.getChildren()
                .setAll(state.open()
                        .<List<Region>>map(part -> List.of(cards.whole(part, Controls.iconButton(wording, back))))
                        .orElse(List.of(banner, grid)));
        back.setEnabled(state.open().isPresent());
        scroller.setVvalue(0);
        if (hadFocus) {
            focus();
        }
    }

    @Override
    public Region main() {
        return page;
    }

    @Override
    public List<Action> actions() {
        return List.of(back);
    }

    private void focus() {
        page.applyCss();
        Optional.ofNullable(content.lookup(back.disabledProperty().get() ? ".accent" : ".lesson-line"))
                .ifPresent(Node::requestFocus);
    }

    /** All that decides how the page looks, which the effects of its buttons do not. */
    private static List<Object> looks(CourseState state) {
        return List.of(
                state.banner().caption(),
                state.banner().title(),
                state.banner().buttons().stream().map(CardButton::id).toList(),
                state.chapters().stream()
                        .flatMap(part -> part.rows().stream())
                        .map(CourseState.Row::standing)
                        .toList(),
                state.open().map(CourseState.Part::number));
    }

    private void showSample(List<CourseState.Spot> spots) {
        sample.getChildren().clear();
        for (int index = 0; index < SAMPLE_SIDE * SAMPLE_SIDE; index++) {
            CourseState.Spot spot = spots.isEmpty() ? new CourseState.Spot(0, Role.PLAIN, false) : spots.get(index);
            Label digit = Controls.styled(
                    new Label(spot.digit() == 0 ? "" : String.valueOf(DigitSet.symbol(spot.digit()))),
                    "sample-digit",
                    "marked");
            Controls.mark(digit, spot.role(), true);
            sample.add(
                    Controls.styled(new StackPane(digit), spot.shaded() ? "sample-shaded" : "sample-cell"),
                    index % SAMPLE_SIDE,
                    index / SAMPLE_SIDE);
        }
    }
}
