package sudoku.userinterface.view.shell;

import java.util.Optional;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.Notice;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;

/** The quiet strips under the top bar. */
final class Notices extends VBox {
    private final NoticeView failure = new NoticeView("save-failure", () -> {}).withIcon(Feather.ALERT_OCTAGON);
    private final NoticeView warning;
    private final Runnable dismiss;

    Notices(Runnable offerTaken, Runnable dismiss) {
        this.dismiss = dismiss;
        warning = new NoticeView("warning", offerTaken).withIcon(Feather.ALERT_TRIANGLE);
        warning.getChildren().add(Controls.iconButton(new Action("dismiss", Feather.X, dismiss), "flat"));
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
