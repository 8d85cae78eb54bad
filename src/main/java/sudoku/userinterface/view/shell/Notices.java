package sudoku.userinterface.view.shell;

import java.util.Optional;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.Notice;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The quiet strips under the top bar. */
final class Notices extends VBox {
    private final NoticeView failure;
    private final NoticeView warning;
    private final Runnable dismiss;

    Notices(Wording wording, Runnable offerTaken, Runnable dismiss) {
        this.dismiss = dismiss;
        failure = new NoticeView(wording, "save-failure", () -> {}).withIcon(Feather.ALERT_OCTAGON);
        warning = new NoticeView(wording, "warning", offerTaken).withIcon(Feather.ALERT_TRIANGLE);
        warning.getChildren().add(Controls.iconButton(wording, new Action("dismiss", Feather.X, dismiss), "flat"));
        getChildren().addAll(Controls.styled(failure, "strip", "failure"), Controls.styled(warning, "strip"));
    }

    /** Returns whether there was a warning. A failure to save cannot be dismissed. */
    boolean dismiss() {
        boolean shown = warning.isVisible();
        if (shown) {
            dismiss.run();
        }
        return shown;
    }

    void render(ShellState state) {
        failure.render(new Notice(state.saveFailure().stream().toList(), Optional.empty()));
        warning.render(state.warning());
    }
}
