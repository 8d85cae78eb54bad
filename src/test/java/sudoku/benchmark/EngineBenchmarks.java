package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.testing.Puzzles;

/** The engine's benchmarks that are not warm rates. */
final class EngineBenchmarks {
    private static final int WARM_ROUNDS = 15;
    private static final int MILLION = 1_000_000;

    private EngineBenchmarks() {}

    static void worst(List<Path> files) throws IOException {
        for (Path file : files) {
            Map<Puzzle, Samples> times = new LinkedHashMap<>();
            Processes.puzzles(file).forEach(line -> times.put(Puzzles.of(line), new Samples()));
            for (int round = 0; round < WARM_ROUNDS; round++) {
                times.forEach((puzzle, samples) -> samples.time(() -> SudokuSolver.solve(puzzle, Budget.standard())));
            }
            Map<Integer, Double> worst = new TreeMap<>();
            times.forEach((puzzle, samples) -> worst.merge(puzzle.geometry().size(), samples.median(), Math::max));
            worst.forEach((size, millis) ->
                    Samples.report("worst verdict in %s at size %d: %.1f ms", file.getFileName(), size, millis));
        }
    }

    static void rate(List<Path> files, List<String> peers) throws IOException, InterruptedException {
        for (Path file : files) {
            int count = Processes.puzzles(file).size();
            double ours = medianOfThree("rate --threads 1 " + file);
            double explained = medianOfThree("explain --threads 1 " + file);
            Samples.report(
                    "%s: %d puzzles rated in %.1f s, explained in %.1f s", file.getFileName(), count, ours, explained);
            for (String peer : peers) {
                double theirs = Processes.seconds(peer.replace("{}", file.toString()));
                Samples.report(
                        "  %s took %.1f s: %.1f times our rating, %.1f times our explaining",
                        peer, theirs, theirs / ours, theirs / explained);
            }
        }
    }

    static void generate() throws IOException, InterruptedException {
        double qqwing = 150 / Processes.seconds("qqwing --generate 150 --difficulty expert --one-line");
        for (Level level : Level.values()) {
            double ours = generating("--level " + level.id(), level == Level.MASTER ? 500 : 2000);
            Samples.report(
                    "generate %s: %.0f a second, qqwing expert %.0f: %.1f times",
                    level.id(), ours, qqwing, ours / qqwing);
        }
        for (List<String> kind : List.of(List.of("--size 16", "4x4da"), List.of("--variant jigsaw", "9jda"))) {
            double solo = 40 / Processes.seconds("sgt-solo --generate 40 '" + kind.get(1) + "#1'");
            double ours = generating(kind.get(0) + " --level hard", 100);
            Samples.report(
                    "generate %s hard: %.1f a second, Solo advanced %.1f: %.1f times",
                    kind.get(0), ours, solo, ours / solo);
        }
    }

    static void threads() throws IOException, InterruptedException {
        String batch = "generate --level master --count 24000 --seed 1 --threads ";
        double one = Processes.seconds(Processes.ours(batch + 1));
        double two = Processes.seconds(Processes.ours(batch + 2));
        Samples.report("two threads against one: %.1f s and %.1f s: %.2f times", two, one, one / two);
    }

    static void hints() {
        for (Variant variant : GridKind.GENERATED) {
            for (Level level : GameGenerator.levels(new GridKind(variant, 9))) {
                hints(new GridKind(variant, 9), level);
            }
        }
    }

    /** Every other game is played with all notes filled in. */
    private static void hints(GridKind kind, Level level) {
        Samples times = new Samples();
        for (long seed = 0;
                seed < (kind.equals(GridKind.USUAL) ? 40 : GridKind.GENERATED.indexOf(kind.variant()) < 4 ? 8 : 2);
                seed++) {
            SudokuGame bare = Puzzles.game(GameGenerator.generate(kind, level, seed, Budget.standard())
                    .orElseThrow()
                    .puzzle());
            SudokuGame[] game = {
                seed % 2 == 0 ? bare : GameLogic.fillNotes(bare, bare.geometry().allCells())
            };
            while (!game[0].state().isOver()) {
                times.time(() -> game[0] =
                        Coach.follow(game[0], Coach.advise(game[0], Approach.USUAL, Budget.standard()), true));
            }
        }
        Samples.report(
                "hint, %s %s: %.1f ms at the 99th percentile, %.1f ms at worst",
                Ids.of(kind.variant()), level.id(), times.percentile(99), times.percentile(100));
    }

    static void stream(Path file, Path scratch) throws IOException, InterruptedException {
        List<String> lines = Processes.puzzles(file);
        Path many = Files.write(
                scratch.resolve("million.txt"),
                IntStream.range(0, MILLION)
                        .mapToObj(index -> lines.get(index % lines.size()))
                        .toList());
        double seconds = Processes.seconds(
                Processes.java() + " -Xmx64m -XX:+ExitOnOutOfMemoryError -jar target/sudoku.jar solve " + many);
        Samples.report("a million lines solved in a 64 MB heap: %.1f s", seconds);
    }

    /** For runs of a few seconds, which a busy moment would sway more than it does a peer's of minutes. */
    private static double medianOfThree(String arguments) throws IOException, InterruptedException {
        Samples seconds = new Samples();
        for (int run = 0; run < 3; run++) {
            seconds.add(Processes.seconds(Processes.ours(arguments)));
        }
        return seconds.median();
    }

    private static double generating(String options, int count) throws IOException, InterruptedException {
        return count
                / Processes.seconds(Processes.ours("generate --threads 1 --seed 1 --count " + count + " " + options));
    }
}
