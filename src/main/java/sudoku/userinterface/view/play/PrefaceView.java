package sudoku.userinterface.view.play;

import java.util.List;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The setter's name and own words, as plain text. A long one scrolls, and leaves the keypad its room. */
final class PrefaceView {
    private final Wording wording;
    private final VBox paragraphs = Controls.styled(new VBox(), "card-body");
    private final ScrollPane scroller = Controls.styled(Controls.scrolling(paragraphs), "preface");
    private List<Message> shown = List.of();

    PrefaceView(Wording wording) {
        this.wording = wording;
        scroller.setId("preface");
    }

    Region node() {
        return scroller;
    }

    void render(List<Message> preface, boolean open) {
        if (!preface.equals(shown)) {
            shown = preface;
            paragraphs
                    .getChildren()
                    .setAll(preface.stream()
                            .map(part -> Controls.paragraph(wording.text(part), "muted", "small-text"))
                            .toList());
            scroller.setVvalue(0);
        }
        Controls.show(scroller, open && !preface.isEmpty());
    }
}
