package sudoku.userinterface.view.controls;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import sudoku.userinterface.Figure;
import sudoku.wording.Wording;

/** Headline figures, each on a card. */
public final class Figures {

    private Figures() {}

    public static List<VBox> cards(Wording wording, List<Figure> figures) {
        return figures.stream()
                .map(figure -> {
                    Label value = Controls.paragraph(wording.text(figure.value()), "figure-value");
                    Controls.mark(value, figure.accent(), true);
                    return Controls.styled(
                            new VBox(value, Controls.paragraph(wording.text(figure.caption()), "muted", "small-text")),
                            "side-card",
                            "figure");
                })
                .toList();
    }
}
