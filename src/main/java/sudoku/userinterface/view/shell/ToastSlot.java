package sudoku.userinterface.view.shell;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The top bar's free room, where a toast neither hides nor moves anything. A long one hangs down over the margin. */
final class ToastSlot extends Region {
    private static final double MARGIN = 8;

    private final Region toast;

    ToastSlot(Region toast) {
        this.toast = toast;
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().add(toast);
        HBox.setHgrow(this, Priority.ALWAYS);
    }

    @Override
    protected void layoutChildren() {
        double width = snapSizeX(Math.min(toast.prefWidth(-1), getWidth() - 2 * MARGIN));
        double height = snapSizeY(toast.prefHeight(width));
        toast.resizeRelocate(
                snapPositionX((getWidth() - width) / 2),
                snapPositionY(Math.max(-MARGIN / 2, (getHeight() - height) / 2)),
                width,
                height);
    }
}
