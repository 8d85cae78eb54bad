package sudoku.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.testing.Puzzles;

/** Solving with a uniqueness check, warm. A peer is timed as a process, on enough puzzles to make its start not count. */
@State(Scope.Thread)
public class SolveBenchmark {
    private static final double PEER_SECONDS = 3;

    @Param("")
    private String file;

    private List<Puzzle> puzzles;
    private int next;

    @Setup
    public void read() throws IOException {
        puzzles = Processes.puzzles(Path.of(file)).stream().map(Puzzles::of).toList();
    }

    @Benchmark
    public Verdict solve() {
        next = next + 1 == puzzles.size() ? 0 : next + 1;
        return SudokuSolver.solve(puzzles.get(next), Budget.standard());
    }

    static void run(List<Path> files, List<String> peers, Path scratch)
            throws IOException, InterruptedException, RunnerException {
        for (Path file : files) {
            double ours = new Runner(new OptionsBuilder()
                            .include(SolveBenchmark.class.getName())
                            .param("file", file.toString())
                            .forks(1)
                            .warmupIterations(3)
                            .warmupTime(TimeValue.seconds(1))
                            .measurementIterations(4)
                            .measurementTime(TimeValue.seconds(1))
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle()
                    .getPrimaryResult()
                    .getScore();
            List<String> lines = Processes.puzzles(file);
            for (String peer : peers) {
                double rate = 0;
                double seconds = 0;
                for (int count = 100; seconds < PEER_SECONDS / 2; count = (int) (rate * PEER_SECONDS)) {
                    int stride = Math.max(1, lines.size() / count);
                    Path sample = Files.write(
                            scratch.resolve("sample.txt"),
                            IntStream.range(0, count)
                                    .mapToObj(index -> lines.get(index * stride % lines.size()))
                                    .toList());
                    seconds = Processes.seconds(peer.replace("{}", sample.toString()));
                    rate = count / seconds;
                }
                Samples.report(
                        "solve %s: %.0f a second, peer %.0f: %.2f times", file.getFileName(), ours, rate, ours / rate);
            }
        }
    }
}
