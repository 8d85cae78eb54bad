package sudoku.userinterface.view.photo;

import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.userinterface.Card;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.PhotoState;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The card under a picture: the selected cell enlarged, what there is to say, and the answers. */
final class QuestionBar extends HBox {
    private final Wording wording;
    private final Consumer<CardButton> pressed;
    private final ImageView crop = new ImageView();
    private final StackPane lens = Controls.styled(new StackPane(crop), "photo-lens");
    private final Label title = Controls.styled(new Label(), "heading");
    private final Label text = Controls.paragraph("", "muted");
    private final HBox buttons = Controls.styled(new HBox(), "button-row");

    QuestionBar(Wording wording, Consumer<CardButton> pressed) {
        this.wording = wording;
        this.pressed = pressed;
        title.setId("card-title");
        text.setId("card-text");
        VBox words = Controls.styled(new VBox(title, text), "photo-words");
        setHgrow(words, Priority.ALWAYS);
        words.setPrefWidth(0);
        crop.fitWidthProperty().bind(lens.prefWidthProperty());
        crop.setPreserveRatio(true);
        buttons.setMinWidth(USE_PREF_SIZE);
        getStyleClass().addAll("side-card", "photo-bar");
        getChildren().addAll(lens, words, buttons);
    }

    void render(PhotoState state, Image picture) {
        Card card = state.card();
        Controls.show(lens, state.board().isPresent());
        state.board().ifPresent(board -> {
            double side = picture.getWidth() / board.geometry().size();
            Coordinates place = board.geometry().coordinates(board.cursor());
            crop.setImage(picture);
            crop.setViewport(new Rectangle2D(place.column() * side, place.row() * side, side, side));
        });
        title.setText(wording.text(card.title()));
        text.setText(wording.paragraph(card.body()));
        buttons.getChildren()
                .setAll(card.buttons().stream()
                        .map(button ->
                                Controls.unshrinking(Controls.button(wording, button, () -> pressed.accept(button))))
                        .toList());
        buttons.getChildren().stream()
                .findFirst()
                .ifPresent(first -> first.getStyleClass().add("accent"));
    }
}
