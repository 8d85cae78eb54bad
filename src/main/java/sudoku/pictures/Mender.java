package sudoku.pictures;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Verdict;

/** Changes a few doubtful givens, the likeliest changes first, until the puzzle has one solution. */
final class Mender {
    /** A reading that the net gives less than this is not considered. */
    private static final double UNLIKELY = 0.002;

    private static final int MOST_CHANGES = 3;
    private static final int CHANGES_TRIED = 14;
    private static final int MOST_SEARCHES = 250;
    private static final long WORK_PER_SEARCH = Budget.SECOND / 10;

    private record Change(int cell, int digit, double cost) {}

    private Mender() {}

    /** Entries are never changed. Empty if nothing helped. */
    static Optional<Grid> mend(Puzzle read, CellSet entries, Guesses guesses, Budget budget) {
        Grid givens = read.givens();
        List<Change> changes = read.geometry().allCells().minus(entries).stream()
                .boxed()
                .flatMap(cell -> IntStream.rangeClosed(0, guesses.size)
                        .filter(digit -> digit != givens.get(cell) && guesses.chance(cell, digit) > UNLIKELY)
                        .mapToObj(digit -> new Change(
                                cell,
                                digit,
                                Math.log(guesses.chance(cell, givens.get(cell)) / guesses.chance(cell, digit)))))
                .sorted(Comparator.comparingDouble(Change::cost))
                .limit(CHANGES_TRIED)
                .toList();
        return IntStream.range(1, 1 << changes.size())
                .filter(chosen -> Integer.bitCount(chosen) <= MOST_CHANGES)
                .mapToObj(chosen -> IntStream.range(0, changes.size())
                        .filter(index -> (chosen >> index & 1) != 0)
                        .mapToObj(changes::get)
                        .toList())
                .sorted(Comparator.comparingDouble(some ->
                        some.stream().mapToDouble(change -> change.cost + 1).sum()))
                .map(some -> changed(givens, some))
                .filter(grid -> read.conflicts(grid).isEmpty())
                .limit(MOST_SEARCHES)
                .filter(grid -> solution(read.withGivens(grid), budget).isPresent())
                .findFirst();
    }

    /** Empty unless there is just one. */
    static Optional<Grid> solution(Puzzle puzzle, Budget budget) {
        return SudokuSolver.solve(puzzle, budget.limitedTo(WORK_PER_SEARCH)) instanceof Verdict.Unique unique
                ? Optional.of(unique.solution())
                : Optional.empty();
    }

    private static Grid changed(Grid givens, List<Change> changes) {
        Grid grid = givens;
        for (Change change : changes) {
            grid = grid.with(change.cell, change.digit);
        }
        return grid;
    }
}
