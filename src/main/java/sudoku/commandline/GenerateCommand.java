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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.FormatException;
import sudoku.formats.LineFormat;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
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

    @Option(names = "--size", paramLabel = "N", converter = Converters.Positive.class)
    private int size = GridKind.USUAL.size();

    @Option(names = "--variant", paramLabel = "KIND")
    private Variant variant = Variant.CLASSIC;

    @Option(names = "--level", paramLabel = "LEVEL")
    private @Nullable Level level;

    @Option(names = "--technique", paramLabel = "ID")
    private @Nullable Technique technique;

    @Option(names = "--symmetry", paramLabel = "KIND")
    private @Nullable Symmetry symmetry;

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
        GridKind kind = new GridKind(variant, size);
        if (!GridKind.sizes(variant).contains(size)) {
            terminal.complain(Message.of(
                    "command.size-not-offered", Term.text(Ids.of(variant)), listed(GridKind.sizes(variant).stream())));
            return Exit.REFUSED;
        }
        Goal goal = goal(kind);
        Optional<Message> obstacle = obstacle(kind, goal);
        if (obstacle.isPresent()) {
            terminal.complain(obstacle.get());
            return Exit.SHORTFALL;
        }
        try (Output output = new Output(terminal, count)) {
            generate(kind, goal, output);
            if (printed < count && output.isWanted()) {
                terminal.complain(
                        technique == null || printed > 0
                                ? Message.of("command.not-generated", Term.count(printed), Term.count(count))
                                : Message.of("command.too-rare", kind.title(), Term.text(technique.id())));
                return Exit.SHORTFALL;
            }
            return Exit.DONE;
        } catch (FormatException e) {
            return terminal.refuse(e);
        }
    }

    private Goal goal(GridKind kind) {
        Level usual = GameGenerator.levels(kind).contains(Level.MEDIUM) ? Level.MEDIUM : Level.EASY;
        Goal goal = technique == null ? Goal.of(level == null ? usual : level) : GameGenerator.goal(technique);
        return level == null ? goal : goal.within(level);
    }

    /** Why there is no use in trying. */
    private Optional<Message> obstacle(GridKind kind, Goal goal) {
        List<Level> offered = GameGenerator.levels(kind);
        if (level != null && !offered.contains(level)) {
            return Optional.of(Message.of(
                    "command.level-not-offered",
                    kind.title(),
                    Term.text(level.id()),
                    listed(offered.stream().map(Level::id))));
        } else if (technique != null && !GameGenerator.isPossible(kind, goal)) {
            Goal own = GameGenerator.goal(technique);
            GridKind home = new GridKind(technique.variant(), GridKind.USUAL.size());
            return Optional.of(Message.of(
                    "command.impossible",
                    Term.text(technique.id()),
                    Term.text(Ids.of(technique.variant())),
                    listed(Stream.of(Level.values())
                            .filter(any -> GameGenerator.isPossible(home, own.within(any)))
                            .map(Level::id))));
        }
        return Optional.empty();
    }

    /** Each puzzle has a seed of its own, drawn in order, so the threads' timing cannot change the output. */
    private void generate(GridKind kind, Goal goal, Output output) throws FormatException {
        SplittableRandom random = new SplittableRandom(seed != null ? seed : seeds.getAsLong());
        PuzzleWriter writer =
                new PuzzleWriter(format != null ? format : variant == Variant.CLASSIC ? Format.LINE : Format.SOLO);
        Deque<Optional<RatedPuzzle>> made = new ArrayDeque<>();
        try (Pipeline<Optional<RatedPuzzle>> pipeline = new Pipeline<>(threads.count(), made::add)) {
            while (wantsMore(output)) {
                for (int missing = count - printed; missing > 0 && wantsMore(output); missing--) {
                    long own = random.nextLong();
                    pipeline.submit(() -> GameGenerator.generate(
                            kind, goal, Optional.ofNullable(symmetry), own, Budget.standard(pipeline::isClosed)));
                    print(made, writer, output);
                }
                while (wantsMore(output) && pipeline.deliverNext()) {
                    print(made, writer, output);
                }
            }
        }
        (printed == 0 ? List.<String>of() : writer.footer()).forEach(terminal::print);
    }

    private boolean wantsMore(Output output) {
        return printed < count
                && repeats < MOST_REPEATS_IN_A_ROW
                && failures < (printed == 0 ? 1 : MOST_FAILURES_IN_A_ROW)
                && output.isWanted();
    }

    private void print(Deque<Optional<RatedPuzzle>> made, PuzzleWriter writer, Output output) throws FormatException {
        while (!made.isEmpty() && wantsMore(output)) {
            Optional<Puzzle> puzzle = made.remove().map(RatedPuzzle::puzzle);

            if (puzzle.isEmpty()) {
                failures++;
            } else if (seen.size() < REMEMBERED
                    ? seen.add(digest(puzzle.get()))
                    : !seen.contains(digest(puzzle.get()))) {
                output.print(Answer.written(writer, PortablePuzzle.of(puzzle.get()), printed == 0));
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

    private static Term listed(Stream<?> values) {
        return Term.text(values.map(String::valueOf).collect(Collectors.joining(", ")));
    }
}
