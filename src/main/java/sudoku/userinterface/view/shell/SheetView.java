package sudoku.userinterface.view.shell;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.Ids;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.Action;
import sudoku.userinterface.view.Controls;

/** The card that a sheet stands on: a title, a way to close it, and the sheet's own parts. */
public final class SheetView extends VBox {
    private final Node focus;

    SheetView(Sheet sheet, Runnable close, Node focus, Node... parts) {
        this.focus = focus;
        getStyleClass().addAll("side-card", "sheet");
        Button closer = Controls.iconButton(new Action("close", Feather.X, close, "Esc"), "flat");
        getChildren()
                .add(Controls.styled(
                        new HBox(Controls.label("sheet." + Ids.of(sheet), "heading"), Controls.spacer(), closer),
                        "side-head"));
        getChildren().addAll(parts);
    }

    /** The focus goes to the part that the player most likely came for. */
    @Override
    public void requestFocus() {
        focus.requestFocus();
    }
}
