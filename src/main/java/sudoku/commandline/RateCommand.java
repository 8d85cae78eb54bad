package sudoku.commandline;

import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Verdict;

/** {@code sudoku rate}. */
@Command(name = "rate")
final class RateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private Threads threads = new Threads();

    @Mixin
    private Inputs inputs = new Inputs();

    RateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return inputs.answer(terminal, threads.count(), (number, position) -> rate(position.puzzle()));
    }

    private Answer rate(Puzzle puzzle) {
        Verdict verdict = inputs.verdict(puzzle);
        String line = verdict instanceof Verdict.Unique
                ? SudokuSolver.rate(puzzle, Budget.standard())
                        .map(RateCommand::fields)
                        .orElse("unrated")
                : Answer.word(verdict);
        return Answer.of(verdict, List.of(line));
    }

    private static String fields(Rating rating) {
        return rating.points() + "\t" + rating.level().id() + "\t"
                + rating.technique().id();
    }
}
