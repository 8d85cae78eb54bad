package sudoku.userinterface.view.exchange;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Transfers;
import sudoku.wording.Wording;

/** A page as it will be printed, and the buttons that turn it. */
final class PreviewPane extends VBox {
    /** Of the height to the width, of the tallest paper. */
    private static final double TALLEST = 1.415;

    private final Wording wording;
    private final IntConsumer turn;
    private final ImageView page = Controls.styled(new ImageView(), "paper");
    private final Label busy;
    private final PauseTransition patience = new PauseTransition(Duration.millis(300));
    private final Label number = Controls.styled(new Label(), "muted");
    private final Action first = new Action("first-page", Feather.CHEVRONS_LEFT, () -> turnBy(-Integer.MAX_VALUE / 2));
    private final Action back = new Action("previous-page", Feather.CHEVRON_LEFT, () -> turnBy(-1), "Page Up");
    private final Action forward = new Action("next-page", Feather.CHEVRON_RIGHT, () -> turnBy(1), "Page Down");
    private final Action last = new Action("last-page", Feather.CHEVRONS_RIGHT, () -> turnBy(Integer.MAX_VALUE / 2));
    private PrintState.Preview shown = new PrintState.Preview(Optional.empty(), 0, 0, false, List.of());

    /** {@code sized} hears how many of the screen's pixels high a page is shown. */
    PreviewPane(Wording wording, IntConsumer turn, IntConsumer sized) {
        this.wording = wording;
        this.turn = turn;
        busy = Controls.label(wording, "print.drawing", "drawing");
        busy.setVisible(false);
        patience.setOnFinished(event -> busy.setVisible(true));
        page.setId("preview");
        page.setPreserveRatio(true);
        page.setAccessibleText(wording.text("print.preview"));
        number.setId("preview-page");
        StackPane desk = new StackPane(page, busy);
        desk.setMinSize(0, 0);
        desk.setPrefSize(0, 0);
        desk.layoutBoundsProperty().addListener((property, before, room) -> {
            double height = Math.floor(Math.min(room.getHeight(), room.getWidth() * TALLEST));
            page.setFitWidth(room.getWidth());
            page.setFitHeight(height);
            if (height >= 1 && getScene() != null) {
                int pixels = (int) (height * getScene().getWindow().getRenderScaleY());
                Platform.runLater(() -> sized.accept(pixels));
            }
        });
        setVgrow(desk, Priority.ALWAYS);
        getStyleClass().add("preview");
        HBox pager =
                Controls.styled(new HBox(button(first), button(back), number, button(forward), button(last)), "pager");
        getChildren().addAll(desk, pager);
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    void render(PrintState.Preview preview) {
        if (!preview.picture().equals(shown.picture())) {
            page.setImage(preview.picture().map(Transfers::image).orElse(null));
        }
        shown = preview;
        if (preview.drawing()) {
            patience.play();
        } else {
            patience.stop();
            busy.setVisible(false);
        }
        number.setText(
                preview.pages() == 0
                        ? ""
                        : wording.text("print.place", Term.count(preview.page() + 1L), Term.count(preview.pages())));
        Stream.of(first, back).forEach(action -> action.setEnabled(preview.page() > 0));
        Stream.of(forward, last).forEach(action -> action.setEnabled(preview.page() + 1 < preview.pages()));
    }

    /** Page Up and Page Down turn the page. */
    void onKey(KeyEvent event) {
        Stream.of(back, forward).filter(action -> action.matches(event)).forEach(action -> {
            event.consume();
            action.run();
        });
    }

    private void turnBy(int pages) {
        turn.accept(shown.page() + pages);
    }

    private Button button(Action action) {
        return Controls.iconButton(wording, action, "flat");
    }
}
