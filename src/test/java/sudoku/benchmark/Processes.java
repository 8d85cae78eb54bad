package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Times whole processes. */
final class Processes {
    private Processes() {}

    static String java() {
        return ProcessHandle.current().info().command().orElseThrow();
    }

    static String ours(String arguments) {
        return java() + " -jar target/sudoku.jar " + arguments;
    }

    /** Runs a shell command, with Debian's games on the path and its output thrown away. */
    static double seconds(String command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder("sh", "-c", "PATH=$PATH:/usr/games; " + command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException("Exit status " + status + " from " + command);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** The puzzles of a file: of each line, its longest field. */
    static List<String> puzzles(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> Stream.of(line.split("\\s+"))
                        .max(Comparator.comparingInt(String::length))
                        .orElseThrow())
                .toList();
    }
}
