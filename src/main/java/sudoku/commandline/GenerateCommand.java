package sudoku.commandline;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.Generated;
import sudoku.formats.FormatException;
import sudoku.formats.LineFormat;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** {@code sudoku generate}. */
@Command(name = "generate")
final class GenerateCommand implements Callable<Integer> {
    /** Small grids have few puzzles, so repeats are dropped. Remembering only so many keeps memory flat. */
    private static final int REMEMBERED = 100_000;

    private static final int MOST_REPEATS_IN_A_ROW = 2_000;

    /** Once one puzzle has shown that the goal can be met, a seed that fails is bad luck. Until then, it ends the command. */
    private static final int MOST_FAILURES_IN_A_ROW = 8;

    private final Terminal terminal;
    private final LongSupplier seeds;
    private final Set<UUID> seen = new HashSet<>();
    private int printed;
    private int repeats;
    private int failures;
    private @Nullable Message lastMiss;

    @Mixin
    private GenerateOptions options = new GenerateOptions();

    @Option(names = "--count", paramLabel = "N", converter = Converters.Positive.class)
    private int count = 1;

    @Option(names = "--seed", paramLabel = "N")
    private @Nullable Long seed;

    @Option(names = "--to", paramLabel = "FORMAT", completionCandidates = Converters.FormatIds.class)
    private @Nullable Format format;

    @Mixin
    private Threads threads = new Threads();

    GenerateCommand(Terminal terminal, LongSupplier seeds) {
        this.terminal = terminal;
        this.seeds = seeds;
    }

    @Override
    public Integer call() {
        Optional<Message> misuse = options.misuse();
        if (misuse.isPresent()) {
            terminal.complain(misuse.get());
            return Exit.REFUSED;
        }
        Optional<Message> obstacle = options.obstacle();
        if (obstacle.isPresent()) {
            terminal.complain(obstacle.get());
            return Exit.SHORTFALL;
        }
        try (Output output = new Output(terminal, count)) {
            generate(output);
            if (printed < count && output.isWanted()) {
                terminal.complain(
                        printed == 0 && lastMiss != null
                                ? lastMiss
                                : Message.of("command.not-generated", Term.count(printed), Term.count(count)));
                return Exit.SHORTFALL;
            }
            return Exit.DONE;
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }

    /** Each puzzle has a seed of its own, drawn in order, so the threads' timing cannot change the output. */
    private void generate(Output output) throws FormatException {
        SplittableRandom random = new SplittableRandom(seed != null ? seed : seeds.getAsLong());

        Deque<Generated> made = new ArrayDeque<>();
        try (Pipeline<Generated> pipeline = new Pipeline<>(threads.count(), made::add)) {
            while (wantsMore(output)) {
                for (int missing = count - printed; missing > 0 && wantsMore(output); missing--) {
                    long own = random.nextLong();
                    pipeline.submit(() -> options.make(own, Budget.standard(pipeline::isClosed)));
                    print(made, output);
                }
                while (wantsMore(output) && pipeline.deliverNext()) {
                    print(made, output);
                }
            }
        }
        (printed == 0 || format == null ? List.<String>of() : new PuzzleWriter(format).footer())
                .forEach(terminal::print);
    }

    private boolean wantsMore(Output output) {
        return printed < count
                && repeats < MOST_REPEATS_IN_A_ROW
                && failures < (printed == 0 ? 1 : MOST_FAILURES_IN_A_ROW)
                && output.isWanted();
    }

    private void print(Deque<Generated> made, Output output) throws FormatException {
        while (!made.isEmpty() && wantsMore(output)) {
            Generated next = made.remove();
            Optional<Puzzle> puzzle = next.made().map(RatedPuzzle::puzzle);
            if (next instanceof Generated.Missed missed) {
                lastMiss = missed.why().message();
                failures++;
            } else if (seen.size() < REMEMBERED
                    ? seen.add(digest(puzzle.get()))
                    : !seen.contains(digest(puzzle.get()))) {
                PuzzleWriter writer =
                        format == null ? PuzzleWriter.plainest(puzzle.get().geometry()) : new PuzzleWriter(format);
                output.print(Answer.written(writer, PortablePuzzle.of(puzzle.get()), printed == 0, terminal.aids()));
                printed++;
                repeats = 0;
                failures = 0;
            } else {
                repeats++;
            }
        }
    }

    /** Far smaller than a puzzle, and different for any two that differ in a given, a region or a clue. */
    private static UUID digest(Puzzle puzzle) {
        Layout layout = puzzle.geometry().layout();
        String all = LineFormat.write(puzzle.givens())
                + (puzzle.geometry().isClassic()
                        ? ""
                        : layout.blocks().toString()
                                + layout.clues().stream().map(Clue::signature).toList());
        return UUID.nameUUIDFromBytes(all.getBytes(StandardCharsets.UTF_8));
    }
}
