package sudoku.userinterface.view.shell;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.view.Action;
import sudoku.userinterface.view.Controls;
import sudoku.wording.Wording;

/** The quiet strips under the top bar. */
final class Notices extends VBox {
    private final Label failure = Controls.paragraph("");
    private final Label warning = Controls.paragraph("");
    private final HBox failureStrip;
    private final HBox warningStrip;

    Notices(Runnable dismiss) {
        failure.setId("save-failure");
        warning.setId("warning");
        Controls.setIcon(failure, Feather.ALERT_OCTAGON);
        Controls.setIcon(warning, Feather.ALERT_TRIANGLE);
        failureStrip = Controls.styled(new HBox(failure), "strip", "failure");
        warningStrip = Controls.styled(
                new HBox(
                        warning,
                        Controls.spacer(),
                        Controls.iconButton(new Action("dismiss", Feather.X, dismiss), "flat")),
                "strip");
        getChildren().addAll(failureStrip, warningStrip);
    }

    void render(ShellState state) {
        failure.setText(state.saveFailure().map(Wording::text).orElse(""));
        warning.setText(Wording.paragraph(state.warning()));
        Controls.show(failureStrip, state.saveFailure().isPresent());
        Controls.show(warningStrip, !state.warning().isEmpty());
    }
}
