package sudoku.userinterface.view.play;

import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.drawing.Sketch;
import sudoku.userinterface.Panel;
import sudoku.userinterface.RuleCard;
import sudoku.userinterface.view.board.Thumbnail;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The rules of a variant, which fold to one line, and under them a line about the selected cage. */
final class RulesView extends VBox {

    private final Wording wording;
    private final Button toggle;
    private final VBox rules = Controls.styled(new VBox(), "card-body");
    private final Label noteTitle = Controls.styled(new Label(), "tile-title");
    private final Label noteText = Controls.styled(new Label(), "muted", "small-text", "cage-note");
    private final VBox note = Controls.styled(new VBox(noteTitle, noteText), "selection-note");
    private Panel.@Nullable Resting shown;

    RulesView(Wording wording, Action toggling) {
        this.wording = wording;
        toggle = Controls.button(wording, toggling, "flat", "fold");
        toggle.setContentDisplay(ContentDisplay.RIGHT);
        toggle.setMaxWidth(Double.MAX_VALUE);
        noteTitle.setId("note-title");
        noteText.setId("note-text");
        noteText.setWrapText(true);
        getStyleClass().addAll("side-card", "rules");
        getChildren().addAll(toggle, rules, note);
    }

    void render(Panel.Resting state) {
        if (shown == null || !shown.rules().equals(state.rules()) || shown.rulesOpen() != state.rulesOpen()) {
            rules.getChildren().setAll(state.rules().stream().map(this::row).toList());
            Controls.show(rules, state.rulesOpen());
            Controls.setIcon(toggle, state.rulesOpen() ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN);
        }
        shown = state;
        Controls.show(note, state.note().isPresent());
        state.note().ifPresent(card -> {
            noteTitle.setText(wording.text(card.title()));
            noteText.setText(wording.paragraph(card.body()));
        });
    }

    private HBox row(RuleCard rule) {
        Thumbnail picture = Controls.styled(new Thumbnail(), "rule-picture");
        picture.render(Sketch.of(rule.sample()));
        return Controls.styled(
                new HBox(
                        picture,
                        Controls.paragraph(wording.text("rules.line", rule.title(), rule.sentence()), "small-text")),
                "rule");
    }
}
