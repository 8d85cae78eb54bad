package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ScrollPane;
import javafx.stage.Stage;
import sudoku.buildlogic.SudokuBuildLogic;

/** Whether a large library slows the start, and how it lists and scrolls. It needs a display. */
public final class LibraryBenchmark {
    private static final int ROUNDS = 11;
    private static final int FRAMES = 600;

    private LibraryBenchmark() {}

    /** The argument is a folder for scratch files. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path small = Files.createTempDirectory(Path.of(arguments[0]), "small");
        Path large = Files.createTempDirectory(Path.of(arguments[0]), "large");
        Libraries.fill(small, 10);
        Libraries.fill(large, 10_000);
        Samples few = new Samples();
        Samples many = new Samples();
        for (int round = 0; round < ROUNDS; round++) {
            few.add(launch(small));
            many.add(launch(large));
        }
        Samples.report(
                "Launch to first frame: %.0f ms with 10 games, %.0f ms with 10,000 (%.2f times)",
                few.median(), many.median(), many.median() / few.median());
        Application.launch(Scrolling.class, large.toString());
    }

    private static double launch(Path folder) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        FirstFrame.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Objects.requireNonNull(process.inputReader().readLine(), "The window did not open");
        double millis = (System.nanoTime() - start) / 1e6;
        process.waitFor();
        return millis;
    }

    private static SudokuBuildLogic program(String folder) {
        return new SudokuBuildLogic(Path.of(folder), Clock.systemDefaultZone(), new Random()::nextLong);
    }

    /** Prints a line once the board is up, and ends. */
    public static final class FirstFrame {
        public static void main(String[] arguments) {
            SudokuBuildLogic program = program(arguments[0]);
            Platform.startup(() -> {
                Stage stage = new Stage();
                program.show(stage, Optional.empty());
                stage.getScene().addPostLayoutPulseListener(() -> {
                    System.out.println("ready");
                    Runtime.getRuntime().halt(0);
                });
                Platform.requestNextPulse();
            });
        }
    }

    /** Opens the library, waits until all of it is listed, and scrolls a little with each frame. */
    public static final class Scrolling extends Application {
        @Override
        public void start(Stage stage) {
            program(getParameters().getRaw().get(0)).show(stage, Optional.empty());
            Parent root = stage.getScene().getRoot();
            long opened = System.nanoTime();
            ((ButtonBase) root.lookup("#tab-library")).fire();
            ScrollPane tiles = (ScrollPane) root.lookup("#tiles");
            Samples work = new Samples();
            new AnimationTimer() {
                private boolean begun;
                private int frame;

                @Override
                public void handle(long now) {
                    double height = tiles.getContent().getLayoutBounds().getHeight();
                    if (!begun && root.lookup("#tile-0") != null) {
                        begun = true;
                        Samples.report("First games shown after %.0f ms", (System.nanoTime() - opened) / 1e6);
                    }
                    if (begun && frame++ < FRAMES) {
                        work.time(() -> {
                            tiles.setVvalue(tiles.getVvalue() + 40 / height);
                            root.applyCss();
                            root.layout();
                        });
                    } else if (begun) {
                        Samples.report(
                                "Scrolling 40 px a frame: %.1f ms of FX-thread work at the 99th percentile",
                                work.percentile(99));
                        Runtime.getRuntime().halt(0);
                    }
                }
            }.start();
        }
    }
}
