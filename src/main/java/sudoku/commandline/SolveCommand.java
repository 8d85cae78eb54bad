package sudoku.commandline;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Ambiguity;
import sudoku.computationlogic.coaching.Suspect;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.SolutionCount;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** {@code sudoku solve}. */
@Command(name = "solve")
final class SolveCommand implements Callable<Integer> {
    private static final int USUAL_LIMIT = 1000;
    private static final long WORK_PER_SOLUTION = Budget.SECOND / 1000;

    private final Terminal terminal;

    @Option(names = "--all")
    private boolean all;

    @Option(names = "--limit", paramLabel = "N", converter = Converters.Positive.class)
    private @Nullable Integer limit;

    @Option(names = "--diagnose")
    private boolean diagnose;

    @Mixin
    private Threads threads = new Threads();

    @Mixin
    private Inputs inputs = new Inputs();

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (limit != null && !all) {
            terminal.complain(Message.of("command.limit-alone"));
            return Exit.REFUSED;
        }
        if (all && diagnose) {
            terminal.complain(Message.of("command.diagnose-all"));
            return Exit.REFUSED;
        }
        return all
                ? // Solutions are printed as they are found, so listing cannot share the output with another thread.
                inputs.answer(terminal, 1, this::list)
                : inputs.answer(terminal, threads.count(), (number, position) -> solve(position.puzzle()));
    }

    private Answer solve(Puzzle puzzle) {
        Verdict verdict = inputs.verdict(puzzle);
        String solution =
                verdict.anySolution().map(grid -> "\t" + LineFormat.write(grid)).orElse(diagnose ? "\t" : "");
        return Answer.of(
                verdict,
                List.of(Answer.word(verdict) + solution + (diagnose ? "\t" + diagnosis(puzzle, verdict) : "")));
    }

    private static String diagnosis(Puzzle puzzle, Verdict verdict) {
        IntStream cells = IntStream.empty();
        if (verdict instanceof Verdict.None) {
            cells = TypoFinder.diagnose(puzzle, Budget.standard()).suspects().stream()
                    .mapToInt(Suspect::cell);
        } else if (verdict instanceof Verdict.Multiple two) {
            Ambiguity open = SudokuSolver.list(puzzle, TypoFinder.MOST_SOLUTIONS, Budget.standard())
                    .map(solutions -> TypoFinder.ambiguity(puzzle, solutions, Budget.standard()))
                    .orElseGet(() -> Ambiguity.of(two.first().differences(two.second())));
            cells = IntStream.concat(
                    open.likelyDropped().stream(), open.unsettled().minus(open.likelyDropped()).stream());
        }
        return Answer.cells(puzzle.geometry(), cells);
    }

    private Answer list(long number, Position position) {
        int most = limit == null ? USUAL_LIMIT : limit;
        Budget budget = Budget.of(SudokuSolver.WORK_PER_VERDICT + most * WORK_PER_SOLUTION, terminal.out()::checkError);
        SolutionCount counted = SudokuSolver.solutions(
                position.puzzle(), most, budget, solution -> terminal.print(LineFormat.write(solution)));
        if (counted.stop() == SolutionCount.Stop.BUDGET && !budget.isCancelled()) {
            terminal.complain(Message.of("command.unlisted", Term.count(number)));
        }
        return Answer.of(SudokuSolver.solve(position.puzzle(), Budget.standard()), List.of());
    }
}
