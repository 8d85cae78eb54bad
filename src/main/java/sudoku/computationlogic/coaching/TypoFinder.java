package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Variant;

/**
 * Finds what went wrong in copying a puzzle. It assumes what holds of nearly every printed one: it has one solution, it
 * is not very hard, and its givens are often symmetric.
 */
public final class TypoFinder {
    /** Solutions are counted up to here. */
    public static final int MOST_SOLUTIONS = 1000;

    /** There is a search for each given, so none may take long. */
    private static final long WORK_PER_QUESTION = Budget.SECOND / 2;

    private static final long WORK_IN_ALL = 8 * Budget.SECOND;

    // How likely each slip is beside a wrong digit, and how much each sign of a printed puzzle speaks for a correction.
    private static final double SHIFT = 0.5;
    private static final double DROP = 0.05;
    private static final double SYMMETRIC = 100;
    private static final double GENTLE = 3;
    private static final double NEAR_KEY = 1.5;

    private record Weighed<T>(T guess, double weight) {
        static <T> List<T> likeliestFirst(Stream<Weighed<T>> guesses) {
            return guesses.sorted(Comparator.<Weighed<T>>comparingDouble(Weighed::weight)
                            .reversed())
                    .map(Weighed::guess)
                    .toList();
        }
    }

    private final Puzzle puzzle;
    private final Grid givens;
    private final Budget budget;
    private boolean gaveUp;

    private TypoFinder(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        this.givens = puzzle.givens();
        this.budget = budget.limitedTo(WORK_IN_ALL);
    }

    /** The givens of a puzzle without a solution that may be mistyped, and how to mend them. */
    public static Diagnosis diagnose(Puzzle puzzle, Budget budget) {
        TypoFinder finder = new TypoFinder(puzzle, budget);
        List<Suspect> found = Weighed.likeliestFirst(
                puzzle.givens().filled().stream().mapToObj(finder::weigh).flatMap(Optional::stream));
        List<Suspect> suspects = found.isEmpty() || found.get(0).corrections().isEmpty()
                ? Stream.concat(found.stream(), finder.contradiction().stream())
                        .distinct()
                        .toList()
                : found;
        return new Diagnosis(suspects, !finder.gaveUp && Variant.of(puzzle.geometry()) == Variant.CLASSIC);
    }

    /** What is open in a puzzle, given its first {@link #MOST_SOLUTIONS} solutions, which are at least two. */
    public static Ambiguity ambiguity(Puzzle puzzle, List<Grid> solutions, Budget budget) {
        TypoFinder finder = new TypoFinder(puzzle, budget);
        boolean all = solutions.size() < MOST_SOLUTIONS;
        Grid first = solutions.get(0);
        CellSet differing = solutions.stream().map(first::differences).reduce(CellSet.NONE, CellSet::or);
        CellSet unproved = CellSet.NONE;
        for (int cell : all ? CellSet.NONE : puzzle.givens().cellsWith(0)) {
            if (!differing.contains(cell)) {
                Position other = new Position(puzzle, puzzle.givens(), List.of(new Candidate(cell, first.get(cell))));
                Verdict verdict = SudokuSolver.solve(other, finder.budget.limitedTo(WORK_PER_QUESTION));
                differing = differing.or(
                        verdict.anySolution().map(first::differences).orElse(CellSet.NONE));
                unproved = verdict instanceof Verdict.Unknown ? unproved.or(CellSet.of(cell)) : unproved;
            }
        }
        CellSet unsettled = differing.or(unproved);
        CellSet settling = unsettled.filter(cell -> all && singlesOutOne(solutions, cell));
        CellSet restoring = unsettled.filter(
                cell -> isSymmetric(puzzle.givens().with(cell, 1)) && (!all || settling.contains(cell)));
        CellSet likely = restoring.isEmpty() ? settling : restoring;
        return new Ambiguity(differing, unsettled, likely, all ? likely : likely.filter(finder::canSettle));
    }

    private boolean canSettle(int cell) {
        return Position.start(puzzle).allowed(cell).stream()
                .anyMatch(digit -> solve(givens.with(cell, digit)) instanceof Verdict.Unique);
    }

    private Optional<Weighed<Suspect>> weigh(int cell) {
        Verdict without = solve(givens.with(cell, 0));
        List<Weighed<Correction>> ways = new ArrayList<>();
        if (without.anySolution().isPresent()) {
            DigitSet possible = DigitSet.NONE;
            for (int digit : puzzle.geometry().allDigits().without(givens.get(cell))) {
                possible = solve(givens.with(cell, digit)) instanceof Verdict.Unique ? possible.with(digit) : possible;
            }
            for (int digit : possible) {
                consider(
                        new Correction.Retype(cell, digit),
                        Math.abs(digit - givens.get(cell)) == 1 ? NEAR_KEY : 1,
                        ways);
            }
            consider(new Correction.Drop(cell), DROP, ways);
        }
        for (int neighbor : neighbors(cell)) {
            // Two givens that changed places are both wrong, so taking out one of them leaves no solution either.
            if (puzzle.isGiven(neighbor) ? neighbor == cell + 1 : !(without instanceof Verdict.None)) {
                consider(new Correction.Shift(cell, neighbor), SHIFT, ways);
            }
        }
        double total = ways.stream().mapToDouble(Weighed::weight).sum();
        return ways.isEmpty() && without.anySolution().isEmpty()
                ? Optional.empty()
                : Optional.of(new Weighed<>(new Suspect(cell, Weighed.likeliestFirst(ways.stream())), total));
    }

    private void consider(Correction correction, double prior, List<Weighed<Correction>> ways) {
        Grid mended = correction.mend(givens);
        if (solve(mended) instanceof Verdict.Unique) {
            boolean gentle = SudokuSolver.rate(puzzle.withGivens(mended), Level.HARD.ceiling(), budget)
                    .isPresent();
            ways.add(new Weighed<>(correction, prior * (isSymmetric(mended) ? SYMMETRIC : 1) * (gentle ? GENTLE : 1)));
        }
    }

    /** Leaves out each given without which there is still no solution. */
    private List<Suspect> contradiction() {
        Grid kept = givens;
        for (int cell : givens.filled()) {
            kept = solve(kept.with(cell, 0)) instanceof Verdict.None ? kept.with(cell, 0) : kept;
        }
        return kept.filled().stream()
                .mapToObj(cell -> new Suspect(cell, List.of()))
                .toList();
    }

    /** In reading order, so a digit typed one cell late may have run on into the next row. */
    private CellSet neighbors(int cell) {
        int size = givens.size();
        return CellSet.where(size * size, other -> Math.abs(other - cell) == 1 || Math.abs(other - cell) == size);
    }

    private Verdict solve(Grid grid) {
        Verdict verdict = SudokuSolver.solve(puzzle.withGivens(grid), budget.limitedTo(WORK_PER_QUESTION));
        gaveUp |= verdict instanceof Verdict.Unknown;
        return verdict;
    }

    private static boolean singlesOutOne(List<Grid> solutions, int cell) {
        return solutions.stream()
                .collect(Collectors.groupingBy(grid -> grid.get(cell), Collectors.counting()))
                .containsValue(1L);
    }

    private static boolean isSymmetric(Grid grid) {
        CellSet filled = grid.filled();
        return Stream.of(Symmetry.HALF_TURN, Symmetry.MIRROR)
                .anyMatch(symmetry ->
                        filled.stream().allMatch(cell -> filled.contains(symmetry.partner(cell, grid.size()))));
    }
}
