package sudoku.commandline;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.Goal;
import sudoku.problemdomain.GridKind;
import sudoku.problemdomain.Ids;
import sudoku.problemdomain.Level;
import sudoku.problemdomain.Message;
import sudoku.problemdomain.RatedPuzzle;
import sudoku.problemdomain.Symmetry;
import sudoku.problemdomain.Term;
import sudoku.problemdomain.Variant;

/** {@code sudoku generate}. */
@Command(name = "generate")
final class GenerateCommand implements Callable<Integer> {
    /** Small grids have few puzzles, so repeats are dropped. Remembering only so many keeps memory flat. */
    private static final int REMEMBERED = 100_000;

    private static final int MOST_REPEATS_IN_A_ROW = 2_000;

    private final Terminal terminal;
    private final LongSupplier seeds;
    private final Set<String> seen = new HashSet<>();
    private int printed;
    private int repeats;

    @Option(names = "--size", paramLabel = "N", converter = Converters.Positive.class)
private int size = GridKind.USUAL.size();

@Option(names = "--variant", paramLabel = "KIND")
private Variant variant = Variant.CLASSIC;

    @Option(names = "--level", paramLabel = "LEVEL")
    private @Nullable Level level;

    @Option(names = "--symmetry", paramLabel = "KIND")
    private Symmetry symmetry = Symmetry.HALF_TURN;

    @Option(names = "--count", paramLabel = "N", converter = Converters.Positive.class)
    private int count = 1;

    @Option(names = "--seed", paramLabel = "N")
    private @Nullable Long seed;

    @Mixin
    private Threads threads = new Threads();

    GenerateCommand(Terminal terminal, LongSupplier seeds) {
        this.terminal = terminal;
        this.seeds = seeds;
    }

    @Override
    public Integer call() {
        if (!GridKind.sizes(variant).contains(size)) {
    String sizes = GridKind.sizes(variant).stream().map(String::valueOf).collect(Collectors.joining(", "));
    terminal.complain(Message.of("command.size-not-offered", Term.text(Ids.of(variant)), Term.text(sizes)));
    return Exit.REFUSED;
}
List<Level> offered = GameGenerator.levels(new GridKind(variant, size));
        Level wanted = level != null ? level : offered.contains(Level.MEDIUM) ? Level.MEDIUM : Level.EASY;
        if (!offered.contains(wanted)) {
            String ids = offered.stream().map(Level::id).collect(Collectors.joining(", "));
            terminal.complain(
                    Message.of("command.level-not-offered", Term.count(size), Term.text(wanted.id()), Term.text(ids)));
            return Exit.SHORTFALL;
        }
        try (Output output = new Output(terminal, count)) {
            generate(wanted, output);
            if (printed < count && output.isWanted()) {
                terminal.complain(Message.of("command.not-generated", Term.count(printed), Term.count(count)));
                return Exit.SHORTFALL;
            }
        }
        return Exit.DONE;
    }

    /** Each puzzle has a seed of its own, drawn in order, so the threads' timing cannot change the output. */
    private void generate(Level wanted, Output output) {
        SplittableRandom random = new SplittableRandom(seed != null ? seed : seeds.getAsLong());
        try (Pipeline<Optional<RatedPuzzle>> pipeline = threads.pipeline(made -> print(made, output))) {
            while (wantsMore(output)) {
                for (int missing = count - printed; missing > 0 && wantsMore(output); missing--) {
                    long own = random.nextLong();
                    pipeline.submit(() ->
                            GameGenerator.generate(new GridKind(variant, size), Goal.of(wanted), symmetry, own, Budget.STANDARD));
                }
                pipeline.drain();
            }
        }
    }

    private boolean wantsMore(Output output) {
        return printed < count && repeats < MOST_REPEATS_IN_A_ROW && output.isWanted();
    }

    private void print(Optional<RatedPuzzle> made, Output output) {
        if (made.isEmpty()) {
            repeats = MOST_REPEATS_IN_A_ROW;
        } else if (wantsMore(output)) {
            String line = LineFormat.write(made.get().puzzle().givens());
            if (seen.size() < REMEMBERED ? seen.add(line) : !seen.contains(line)) {
                output.print(new Answer(List.of(line), false));
                printed++;
                repeats = 0;
            } else {
                repeats++;
            }
        }
    }
}
