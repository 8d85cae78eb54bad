package sudoku.userinterface.view.library;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import sudoku.drawing.Sketch;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CollectionState;
import sudoku.userinterface.view.board.Thumbnail;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The chosen puzzle of a collection: its picture, what is known of it, and the button that plays it. */
final class ChosenCard extends VBox {
    private final Wording wording;
    private final Label title = Controls.styled(new Label(), "tile-title");
    private final Label standing = Controls.styled(new Label(), "small-text");
    private final Thumbnail picture = new Thumbnail();
    private final VBox facts = new VBox();
    private final Button play = Controls.styled(new Button(), "accent", "wide");
    private CollectionState.@Nullable Chosen shown;

    ChosenCard(Wording wording, Runnable playing) {
        this.wording = wording;
        title.setId("chosen-title");
        play.setId("play-chosen");
        play.setOnAction(event -> playing.run());
        picture.prefHeightProperty().bind(picture.widthProperty());
        facts.setMinHeight(USE_PREF_SIZE);
        setMinHeight(0);
        setMaxHeight(USE_PREF_SIZE);
        getStyleClass().addAll("side-card", "chosen-card");
        getChildren().addAll(new VBox(title, standing), picture, facts, play);
    }

    void render(CollectionState.Chosen chosen) {
        if (chosen.equals(shown)) {
            return;
        }
        shown = chosen;
        CollectionState.Entry entry = chosen.entry();
        Term number = Term.count(entry.number());
        title.setText(wording.text("print.caption", number, entry.difficulty()));
        standing.setText(wording.text(entry.standing()));
        picture.render(Sketch.of(chosen.picture()));
        facts.getChildren().setAll(chosen.facts().stream().map(this::line).toList());
        play.setDisable(!chosen.playable());
        play.setText(wording.text(
                switch (entry.state()) {
                    case NEW -> "collection.play";
                    case ACTIVE -> "collection.continue";
                    case COMPLETE, GIVEN_UP -> "collection.look";
                },
                number));
    }

    /** It wraps, but a name as long as a page gives way to the button. */
    private Label line(Message fact) {
        Label line = Controls.styled(new Label(wording.text(fact)), "muted", "small-text", "chosen-fact");
        line.setWrapText(true);
        return line;
    }
}
