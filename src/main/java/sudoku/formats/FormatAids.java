package sudoku.formats;

import java.util.function.Function;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.text.Message;

/**
 * What readers and writers need from outside. Only a search tells whether a puzzle can do without rules that cannot be read, and a link
 * carries its solution and its rules in words.
 */
public record FormatAids(Function<Puzzle, Verdict> solver, Function<Message, String> wording) {
    Verdict solve(Puzzle puzzle) {
        return solver.apply(puzzle);
    }

    String text(Message message) {
        return wording.apply(message);
    }
}
