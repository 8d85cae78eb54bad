package sudoku.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.Window;
import sudoku.Main;
import sudoku.problemdomain.game.Settings;

/** Starts the game or an empty window, says when its first frame has been drawn, and then how much memory it has. */
public final class Probe {
    private static final long SETTLE_MILLIS = 1500;
    private static final long POLL_MILLIS = 20;

    /** A window that is narrower has not been given its size yet. */
    private static final double NARROWEST = 760;

    private Probe() {}

    /** The argument is {@code game} or {@code empty}. */
    public static void main(String[] arguments) {
        new Thread(Probe::report).start();
        if (arguments[0].equals("game")) {
            Main.main(new String[0]);
        } else {
            Application.launch(Empty.class);
        }
    }

    private static void report() {
        try {
            CountDownLatch drawn = new CountDownLatch(1);
            while (!offer(() -> new FirstFrame(drawn).start())) {
                Thread.sleep(POLL_MILLIS);
            }
            drawn.await();
            System.out.println("ready");
            Thread.sleep(SETTLE_MILLIS);
            Files.readAllLines(Path.of("/proc/self/status")).stream()
                    .filter(line -> line.startsWith("VmRSS"))
                    .forEach(line -> System.out.println(line.replaceAll("\\D", "")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Whether the toolkit had started, and so took the task. */
    private static boolean offer(Runnable task) {
        try {
            Platform.runLater(task);
            return true;
        } catch (IllegalStateException notStarted) {
            return false;
        }
    }

    /** A window of the game's size with nothing in it. */
    public static final class Empty extends Application {
        @Override
        public void start(Stage stage) {
            Settings.Window size = Settings.DEFAULT.window();
            stage.setScene(new Scene(new Pane(), size.width(), size.height()));
            stage.getScene().widthProperty().addListener((changed, before, now) -> {
                if (now.doubleValue() < size.width()) {
                    Platform.runLater(stage::sizeToScene);
                }
            });
            stage.show();
        }
    }

    /** Waits for the third pulse with the window at its size, and for the frames of the first two. */
    private static final class FirstFrame extends AnimationTimer {
        private final CountDownLatch drawn;
        private int pulses;

        FirstFrame(CountDownLatch drawn) {
            this.drawn = drawn;
        }

        @Override
        public void handle(long now) {
            boolean open = Window.getWindows().stream().anyMatch(window -> window.getWidth() >= NARROWEST);
            if (open && ++pulses == 3) {
                stop();
                // A snapshot queues behind the frames that are still being drawn.
                new Rectangle(1, 1).snapshot(null, null);
                drawn.countDown();
            }
        }
    }
}
