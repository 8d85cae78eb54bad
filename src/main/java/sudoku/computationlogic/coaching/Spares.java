package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Cage;

/** Finds the parts of a puzzle that it could do without: needless givens, and clues that stand in the way of a solution. */
public final class Spares {
    /** There is a search for each part, so none may take long. */
    private static final long WORK_PER_QUESTION = Budget.SECOND / 2;

    private static final long WORK_IN_ALL = 8 * Budget.SECOND;

    private Spares() {}

    /** The givens of a puzzle with one solution that were proved needless, each while all the others stay. */
    public static CellSet givens(Puzzle puzzle, Budget whole) {
        Budget budget = whole.limitedTo(WORK_IN_ALL);
        return puzzle.givens()
                .filled()
                .filter(cell ->
                        solve(puzzle.withGivens(puzzle.givens().with(cell, 0)), budget) instanceof Verdict.Unique);
    }

    /**
     * The clues of a puzzle without a solution that its givens leave no way to keep, or else those without any one of
     * which it has one. A published puzzle has no more
     * than one, so those that leave several are named only if no other is found.
     */
    public static List<Clue> clues(Puzzle puzzle, Budget whole) {
        Budget budget = whole.limitedTo(WORK_IN_ALL);
        Layout layout = puzzle.geometry().layout();
        int[] options = Position.start(puzzle).options();
        List<Constraint> constraints = puzzle.geometry().constraints();
        List<Clue> impossible = IntStream.range(0, constraints.size())
                .filter(index -> constraints.get(index).cells().asCells().stream()
                                .allMatch(cell -> options[cell] != 0)
                        && IntStream.of(constraints.get(index).support(options)).anyMatch(left -> left == 0))
                .mapToObj(puzzle.geometry()::sourceOf)
                .distinct()
                .toList();
        if (!impossible.isEmpty()) {
            return impossible;
        }
        List<Clue> leavingOne = new ArrayList<>();
        List<Clue> leavingSeveral = new ArrayList<>();
        for (Clue clue : layout.clues()) {
            Verdict without = budget.isSpent()
                    ? new Verdict.Unknown()
                    : solve(new Puzzle(layout.minus(clue::equals).geometry(), puzzle.givens()), budget);
            if (without.anySolution().isPresent()) {
                (without instanceof Verdict.Unique ? leavingOne : leavingSeveral).add(clue);
            }
        }
        return List.copyOf(leavingOne.isEmpty() ? leavingSeveral : leavingOne);
    }

    /** The cages of a grid whose sums total too much or too little that can make up the difference. */
    public static List<Clue> cages(Puzzle puzzle, int excess, Budget whole) {
        Budget budget = whole.limitedTo(WORK_IN_ALL);
        Layout layout = puzzle.geometry().layout();
        return Cage.in(layout).stream()
                .filter(cage -> cage.sum() > excess && !budget.isSpent())
                .filter(cage -> {
                    Layout mended = layout.minus(cage.clue()::equals)
                            .plus(List.of(new Cage(cage.cells(), cage.sum() - excess).clue()));
                    return solve(new Puzzle(mended.geometry(), puzzle.givens()), budget)
                            .anySolution()
                            .isPresent();
                })
                .map(Cage::clue)
                .toList();
    }

    private static Verdict solve(Puzzle puzzle, Budget budget) {
        return SudokuSolver.solve(puzzle, budget.limitedTo(WORK_PER_QUESTION));
    }
}
