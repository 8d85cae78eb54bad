package sudoku.userinterface.view.shell;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import sudoku.problemdomain.game.Settings;

/** Opens the window at its remembered size, and reports when the player changes that. */
final class WindowSize {
    private static final double NARROWEST = 760;
    private static final double LOWEST = 520;
    private static final double PLACEHOLDER = 200;
    private static final double TITLE_BAR = 40;
    private static final double SETTLE_MILLIS = 300;

    private final Stage stage;
    private final Scene scene;
    private final Consumer<UnaryOperator<Settings>> change;
    private Settings.Window known;

    private WindowSize(Stage stage, Settings.Window window, Consumer<UnaryOperator<Settings>> change) {
        this.stage = stage;
        scene = stage.getScene();
        this.change = change;
        known = window;
    }

    /** The size for a new scene: that of the one which it replaces, or else the remembered one. */
    static Dimension2D next(Stage stage, Settings.Window window) {
        return stage.isShowing()
                ? new Dimension2D(stage.getScene().getWidth(), stage.getScene().getHeight())
                : fitted(window);
    }

    /** The remembered size, within what the screen has room for. */
    private static Dimension2D fitted(Settings.Window window) {
        Rectangle2D room = Screen.getPrimary().getVisualBounds();
        return new Dimension2D(
                Math.max(NARROWEST, Math.min(window.width(), room.getWidth())),
                Math.max(LOWEST, Math.min(window.height(), room.getHeight() - TITLE_BAR)));
    }

    /** Under some window managers, GTK gives a new window a small square instead of the size that was asked for. */
    static boolean isPlaceholder(double side) {
        return side <= PLACEHOLDER;
    }

    /** A pulse's frame is on the screen when the next but one begins. */
    static void afterFirstFrame(Scene scene, Runnable then) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (!isPlaceholder(scene.getWidth()) && ++pulses == 3) {
                    stop();
                    then.run();
                }
            }
        }.start();
    }

    static void show(Stage stage, Settings.Window window, Consumer<UnaryOperator<Settings>> change) {
        Scene scene = stage.getScene();
        // A placeholder's size can arrive more than once, also after ours was asked for again.
        scene.widthProperty().addListener((changed, before, now) -> {
            if (isPlaceholder(now.doubleValue())) {
                Platform.runLater(stage::sizeToScene);
            }
        });
        stage.show();
        // The window manager must have heard that size before the window is maximized, or there is none to go back to.
        PauseTransition sized = new PauseTransition(Duration.millis(SETTLE_MILLIS / 2));
        sized.setOnFinished(event -> stage.setMaximized(window.maximized()));
        sized.play();
        PauseTransition settle = new PauseTransition(Duration.millis(SETTLE_MILLIS));
        WindowSize watcher = new WindowSize(stage, window, change);
        settle.setOnFinished(event -> watcher.settled());
        Stream.of(
                        scene.widthProperty(),
                        scene.heightProperty(),
                        stage.maximizedProperty().when(scene.windowProperty().isNotNull()))
                .forEach(property -> property.addListener((changed, before, now) -> settle.playFromStart()));
        settle.play();
    }

    private void settled() {
        if (scene.getWindow() == null) {
            return;
        }
        if (stage.isMaximized()) {
            report(new Settings.Window(known.width(), known.height(), true));
        } else if (stage.isShowing() && !stage.isIconified()) {
            double frameWidth = stage.getWidth() - scene.getWidth();
            double frameHeight = stage.getHeight() - scene.getHeight();
            stage.setMinWidth(NARROWEST + frameWidth);
            stage.setMinHeight(LOWEST + frameHeight);
            Dimension2D size = new Dimension2D(scene.getWidth(), scene.getHeight());
            if (known.maximized() && fillsScreen()) {
                // Under some window managers, GTK forgets the size that the window had before it was maximized.
                size = fitted(known);
                stage.setWidth(size.getWidth() + frameWidth);
                stage.setHeight(size.getHeight() + frameHeight);
                stage.centerOnScreen();
            }
            report(new Settings.Window((int) size.getWidth(), (int) size.getHeight(), false));
        }
    }

    private boolean fillsScreen() {
        return Screen.getScreens().stream()
                .map(Screen::getVisualBounds)
                .anyMatch(room -> Math.abs(room.getWidth() - stage.getWidth()) < TITLE_BAR
                        && Math.abs(room.getHeight() - stage.getHeight()) < TITLE_BAR);
    }

    private void report(Settings.Window window) {
        known = window;
        change.accept(now -> now.with(window));
    }
}
