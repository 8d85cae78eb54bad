package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import sudoku.buildlogic.SudokuBuildLogic;
import sudoku.problemdomain.Settings;

/** A window that says when its first frame has been drawn, and then how much memory it has: the game's, or an empty one. */
public final class Probe {
    private static final long SETTLE_MILLIS = 1500;

    private Probe() {}

    /** The argument is the game's data folder, or none for an empty window. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Optional<SudokuBuildLogic> program = Stream.of(arguments).findFirst().map(folder -> program(Path.of(folder)));
        CountDownLatch drawn = new CountDownLatch(1);
        Platform.startup(() -> {
            Stage stage = new Stage();
            program.ifPresentOrElse(game -> game.show(stage, Optional.empty()), () -> {
                stage.setScene(new Scene(
                        new Pane(),
                        Settings.DEFAULT.window().width(),
                        Settings.DEFAULT.window().height()));
                stage.show();
                Platform.runLater(stage::sizeToScene);
            });
            // A pulse's frame is drawn before the next pulse's begins.
            new AnimationTimer() {
                private int pulses;

                @Override
                public void handle(long now) {
                    if (++pulses == 3) {
                        stop();
                        drawn.countDown();
                    }
                }
            }.start();
        });
        drawn.await();
        System.out.println("ready");
        Thread.sleep(SETTLE_MILLIS);
        Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .forEach(line -> System.out.println(line.replaceAll("\\D", "")));
        Runtime.getRuntime().halt(0);
    }

    static SudokuBuildLogic program(Path folder) {
        return new SudokuBuildLogic(folder, Clock.systemDefaultZone(), new Random()::nextLong);
    }
}
