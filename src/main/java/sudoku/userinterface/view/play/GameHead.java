package sudoku.userinterface.view.play;

import atlantafx.base.controls.Spacer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The level, where the puzzle is from, and the clock. */
final class GameHead extends HBox {

    private final Wording wording;
    private final Label title = Controls.styled(new Label(), "heading", "level");
    private final Label subtitle = Controls.styled(new Label(), "muted", "small-text");
    private final SavingLabel saving;
    private final Label time = Controls.styled(new Label(), "time");
    private final Button pause;
    private final Button more;
    private boolean paused;

    GameHead(Wording wording, Action pausing, Button more) {
        this.wording = wording;
        this.more = more;
        saving = Controls.styled(new SavingLabel(wording), "small-text");
        pause = Controls.iconButton(wording, pausing);
        time.setId("time");
        time.setMinWidth(USE_PREF_SIZE);
        subtitle.setId("subtitle");
        getStyleClass().add("side-head");
        getChildren().addAll(new VBox(title, new HBox(subtitle, saving)), new Spacer(), time, pause, more);
    }

    void render(PlayState state) {
        title.setText(wording.text(state.title()));
        Controls.markLevel(title, state.level());
        subtitle.setText(wording.text(state.subtitle()));
        saving.render(state.saving());
        time.setText(state.time().map(wording::time).orElse(""));
        Controls.show(pause, !state.over());
        Controls.show(more, state.over());
        if (paused != (state.phase() == PlayState.Phase.PAUSED)) {
            paused = !paused;
            Controls.setIcon(pause, paused ? Feather.PLAY : Feather.PAUSE);
        }
    }
}
