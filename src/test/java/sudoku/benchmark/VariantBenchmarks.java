package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.testing.Aids;

/** Solving and generating puzzles with the newer rules. */
final class VariantBenchmarks {
    private static final int PUZZLES_A_LEVEL = 5;

    private VariantBenchmarks() {}

    /** Each line of a file is a link. A peer prints how many milliseconds each puzzle took it, a line each. */
    static void solve(List<Path> files, List<String> peers) throws IOException {
        for (Path file : files) {
            List<Puzzle> puzzles = Processes.puzzles(file).stream()
                    .map(VariantBenchmarks::read)
                    .toList();
            time(puzzles);
            report("ours", time(puzzles));
            for (String peer : peers) {
                Samples times = new Samples();
                Process process = new ProcessBuilder("sh", "-c", peer.replace("{}", file.toString()))
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                process.inputReader().lines().mapToDouble(Double::parseDouble).forEach(times::add);
                report(peer, times);
            }
        }
    }

    static void generate() {
        for (Variant variant : GridKind.GENERATED) {
            StringJoiner line = new StringJoiner(", ", "generate " + Ids.of(variant) + ", median ms: ", "");
            for (Level level : EnumSet.range(Level.EASY, Level.HARD)) {
                Samples times = new Samples();
                LongStream.range(0, PUZZLES_A_LEVEL)
                        .forEach(seed -> times.time(
                                () -> GameGenerator.generate(new GridKind(variant, 9), level, seed, Budget.standard())
                                        .orElseThrow()));
                line.add(level.id() + " " + Math.round(times.median()));
            }
            Samples.report("%s", line);
        }
    }

    private static Puzzle read(String link) {
        try (PuzzleReader reader = PuzzleReader.ofText(link, Aids.USUAL)) {
            return reader.next().orElseThrow().puzzle();
        } catch (FormatException e) {
            throw new IllegalArgumentException(link, e);
        }
    }

    /** Turning the clues into constraints is part of the time. */
    private static Samples time(List<Puzzle> puzzles) {
        Samples times = new Samples();
        puzzles.forEach(puzzle -> times.time(() -> SudokuSolver.solve(
                new Puzzle(puzzle.geometry().layout().geometry(), puzzle.givens()), Budget.standard())));
        return times;
    }

    private static void report(String who, Samples times) {
        Samples.report(
                "%s: %.2f ms at the median, %.1f ms at the 90th percentile, %.0f ms at worst",
                who, times.median(), times.percentile(90), times.percentile(100));
    }
}
