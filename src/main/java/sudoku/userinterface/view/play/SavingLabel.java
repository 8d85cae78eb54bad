package sudoku.userinterface.view.play;

import javafx.animation.FadeTransition;
import javafx.animation.Interpolator;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.PlayState;
import sudoku.wording.Wording;

/**
 * Says whether the game is on disk. A write takes about a frame, so the word would flicker with every key. Instead "saved" starts
 * to fade at once, and gives way only if the disk has not answered by the time that it has gone.
 */
final class SavingLabel extends Label {
    private static final double FADE_MILLIS = 150;

    private final Wording wording;
    private final FadeTransition fade = new FadeTransition(Duration.millis(FADE_MILLIS), this);
    private PlayState.@Nullable Saving state;

    SavingLabel(Wording wording) {
        this.wording = wording;
        setId("saving");
        getStyleClass().add("muted");
        setMinWidth(USE_PREF_SIZE);
        fade.setToValue(0);
        fade.setInterpolator(Interpolator.EASE_IN);
        fade.setOnFinished(event -> show(PlayState.Saving.PENDING));
    }

    void render(PlayState.Saving next) {
        if (next == PlayState.Saving.PENDING && state == PlayState.Saving.DONE) {
            fade.playFromStart();
        } else if (next != state) {
            fade.stop();
            show(next);
        }
        state = next;
    }

    private void show(PlayState.Saving saving) {
        setText(wording.text("saving." + Ids.of(saving)));
        setOpacity(1);
    }
}
