package sudoku.commandline;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.StepJson;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.text.Term;

/** {@code sudoku explain}. */
@Command(name = "explain")
final class ExplainCommand implements Callable<Integer> {
    /** With several solutions no path can reach the end, so proving that it is stuck is worth little waiting. */
    private static final long WORK_WITHOUT_END = 2 * Budget.SECOND;

    private final Terminal terminal;

    @Option(names = "--json")
    private boolean json;

    @Option(names = "--technique", paramLabel = "ID", completionCandidates = Converters.TechniqueIds.class)
    private @Nullable Technique technique;

    @Mixin
    private Threads threads = new Threads();

    @Mixin
    private Inputs inputs = new Inputs();

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return inputs.answer(terminal, threads.count(), this::explain);
    }

    private Answer explain(long number, Position position) {
        Verdict verdict = inputs.verdict(position.puzzle());
        Verdict fromHere = position.equals(Position.start(position.puzzle()))
                ? verdict
                : SudokuSolver.solve(position, Budget.standard());
        Budget budget = fromHere instanceof Verdict.Unique
                ? Budget.standard()
                : Budget.standard().limitedTo(WORK_WITHOUT_END);
        List<String> lines = new ArrayList<>();
        Optional<String> ending;
        if (fromHere.anySolution().isEmpty()) {
            ending = Optional.of(
                    verdict.anySolution().isPresent() && fromHere instanceof Verdict.None
                            ? "path.mistake"
                            : "path." + Answer.word(fromHere));
        } else if (technique != null) {
            SudokuSolver.steps(position, technique, budget)
                    .forEach(step -> lines.add(line(number, lines.size() + 1, step, position)));
            ending = lines.isEmpty() ? Optional.of("path.no-step") : Optional.empty();
        } else {
            SolutionPath path = SudokuSolver.path(position, budget);
            Iterator<Position> positions = path.positions().iterator();
            path.steps().forEach(step -> lines.add(line(number, lines.size() + 1, step, positions.next())));
            ending = Optional.of(
                    path.solved()
                            ? "path.solved"
                            : fromHere instanceof Verdict.Multiple ? "path.several" : "path.stuck");
        }
        if (!json) {
            lines.add(0, (number > 1 ? "\n" : "") + terminal.wording().text("path.heading", Term.count(number)));
            ending.ifPresent(key -> lines.add(terminal.wording().text(key)));
        }
        return new Answer(lines, !(verdict instanceof Verdict.Unique && fromHere instanceof Verdict.Unique));
    }

    private String line(long puzzle, int ordinal, Step step, Position position) {
        String text = terminal.wording().paragraph(step.explain(position).messages());
        return json
                ? StepJson.write(puzzle, position.geometry(), step, text)
                : terminal.wording()
                        .text(
                                "path.step",
                                Term.count(ordinal),
                                step.title(),
                                Term.decimal(step.rating().points()),
                                Term.text(text));
    }
}
