package sudoku.userinterface.view.shell;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.layout.VBox;
import sudoku.userinterface.view.controls.Typefaces;

/** The root of the window. Its font follows its size, and every length in the style sheets follows the font. */
final class WindowRoot extends VBox {
    private static final double SMALLEST_TEXT = 13;
    private static final double WIDTH_IN_EMS = 76;
    private static final double HEIGHT_IN_EMS = 55;

    private final DoubleProperty em = new SimpleDoubleProperty();

    WindowRoot() {
        getStyleClass().add("shell");
    }

    ObservableDoubleValue em() {
        return em;
    }

    /** Styling and laying out for a placeholder's size would only delay the first frame. */
    @Override
    public void resize(double width, double height) {
        if (WindowSize.isPlaceholder(Math.min(width, height))) {
            return;
        }
        super.resize(width, height);
        double size = Math.max(SMALLEST_TEXT, Math.floor(Math.min(width / WIDTH_IN_EMS, height / HEIGHT_IN_EMS)));
        if (size != em.get()) {
            em.set(size);
            setStyle("-fx-font-family: '" + Typefaces.REGULAR + "'; -fx-font-size: " + size + "px;");
        }
    }
}
