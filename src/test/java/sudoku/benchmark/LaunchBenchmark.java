package sudoku.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Launch time and memory, beside an empty window's on the same runtime and flags, and with a small library and a large one. */
final class LaunchBenchmark {
    private static final int ROUNDS = 21;

    private LaunchBenchmark() {}

    static void run(Optional<Path> image, Optional<Path> release, Path scratch)
            throws IOException, InterruptedException {
        Libraries.fill(scratch.resolve("few/sudoku"), 10);
        Libraries.fill(scratch.resolve("many/sudoku"), 10_000);
        List<String> java = command(image, Probe.class);
        List<ProcessBuilder> cases = new ArrayList<>(List.of(
                probe(java, "empty", scratch.resolve("few")),
                probe(java, "game", scratch.resolve("few")),
                probe(java, "game", scratch.resolve("many"))));
        if (release.isPresent()) {
            // Each reads the same game, in the format that both know.
            for (Path jar : List.of(Path.of("target/sudoku.jar"), release.get())) {
                Path home = scratch.resolve("jar-" + cases.size());
                Libraries.copyReleased(home.resolve("sudoku"));
                cases.add(probe(
                        List.of(
                                Processes.java(),
                                "-cp",
                                jar + File.pathSeparator + "target/benchmark-classes",
                                Probe.class.getName()),
                        "game",
                        home));
            }
        }
        List<Samples> times = Stream.generate(Samples::new).limit(cases.size()).toList();
        List<Samples> memory = Stream.generate(Samples::new).limit(cases.size()).toList();
        for (int run = 0; run < ROUNDS * cases.size(); run++) {
            long start = System.nanoTime();
            Process process = cases.get(run % cases.size()).start();
            Objects.requireNonNull(process.inputReader().readLine(), "The window did not open");
            times.get(run % cases.size()).add((System.nanoTime() - start) / 1e6);
            memory.get(run % cases.size())
                    .add(Double.parseDouble(process.inputReader().readLine()) / 1024);
            process.waitFor();
        }
        compare("launch, against an empty window", "ms", times.get(1), times.get(0));
        compare("memory, against an empty window", "MB", memory.get(1), memory.get(0));
        compare("launch with 10,000 games, against 10", "ms", times.get(2), times.get(1));
        release.ifPresent(jar -> compare("the jar, against " + jar, "ms", times.get(3), times.get(4)));
    }

    static void firstShowings(Optional<Path> image, Path scratch) throws IOException, InterruptedException {
        Libraries.fill(scratch.resolve("screens/sudoku"), 100);
        probe(command(image, Showings.class), "game", scratch.resolve("screens"))
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
    }

    private static ProcessBuilder probe(List<String> java, String window, Path dataHome) {
        ProcessBuilder probe = new ProcessBuilder(
                Stream.concat(java.stream(), Stream.of(window)).toList());
        probe.environment().put("XDG_DATA_HOME", dataHome.toAbsolutePath().toString());
        return probe.redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    /** For a packaged app: its runtime, with the flags and the class path that its launcher would give it. */
    private static List<String> command(Optional<Path> image, Class<?> main) throws IOException {
        if (image.isEmpty()) {
            return List.of(Processes.java(), "-cp", System.getProperty("java.class.path"), main.getName());
        }
        Path app = image.get().resolve("lib/app").toAbsolutePath();
        List<String> lines = Files.readAllLines(app.resolve("Sudoku.cfg")).stream()
                .map(line -> line.replace("$APPDIR", app.toString()))
                .toList();
        List<String> command = new ArrayList<>(
                List.of(image.get().resolve("lib/runtime/bin/java").toString()));
        command.addAll(values(lines, "java-options="));
        command.addAll(List.of(
                "-cp",
                String.join(File.pathSeparator, values(lines, "app.classpath=")) + File.pathSeparator
                        + "target/benchmark-classes",
                main.getName()));
        return command;
    }

    private static List<String> values(List<String> lines, String key) {
        return lines.stream()
                .filter(line -> line.startsWith(key))
                .map(line -> line.substring(key.length()))
                .toList();
    }

    private static void compare(String what, String unit, Samples ours, Samples other) {
        Samples.report(
                "%s: %.0f %s and %.0f %s: %.2f times",
                what, ours.median(), unit, other.median(), unit, ours.median() / other.median());
    }
}
