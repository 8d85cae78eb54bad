package sudoku.userinterface.view.controls;

import javafx.animation.FadeTransition;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.util.Duration;

/** Plays the short motions of the window, unless the player has turned them off. Nothing ever waits for one. */
public final class Motion {

    private static final Duration ARRIVAL = Duration.millis(140);

    private Motion() {}

    public static void allow(Scene scene, boolean allowed) {
        scene.getProperties().put(Motion.class, allowed);
    }

    public static boolean isAllowed(Node node) {
        return node.getScene() != null
                && node.getScene().getWindow() != null
                && node.getScene().getWindow().isShowing()
                && node.getScene()
                        .getProperties()
                        .getOrDefault(Motion.class, false)
                        .equals(true);
    }

    /** For a part that a change of layout has brought. */
    public static void arrive(Node node) {
        if (isAllowed(node)) {
            FadeTransition fade = new FadeTransition(ARRIVAL, node);
            fade.setFromValue(0.35);
            fade.setToValue(1);
            fade.play();
        }
    }
}
