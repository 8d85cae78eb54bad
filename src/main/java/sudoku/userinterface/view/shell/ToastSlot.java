package sudoku.userinterface.view.shell;

import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The top bar's free room, where a toast neither hides nor moves anything. One that does not fit lies over the top of the side column. */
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
        double wanted = toast.prefWidth(-1);
        boolean fits = getWidth() - 2 * MARGIN >= Math.min(wanted, 0.6 * wanted + getHeight());
        double right = getParent().getLayoutBounds().getWidth() - getLayoutX() - MARGIN;
        double width = snapSizeX(Math.min(wanted, fits ? getWidth() - 2 * MARGIN : 0.48 * (right + getLayoutX())));
        double height = snapSizeY(toast.prefHeight(width));
        toast.resizeRelocate(
                snapPositionX(fits ? (getWidth() - width) / 2 : right - width),
                snapPositionY(fits ? Math.max(-MARGIN / 2, (getHeight() - height) / 2) : getHeight() + 2 * MARGIN),
                width,
                height);
    }
}
