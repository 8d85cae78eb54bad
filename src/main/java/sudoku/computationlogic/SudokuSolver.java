package sudoku.computationlogic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.computationlogic.search.Search;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.Coordinates;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.Rating;
import sudoku.problemdomain.SolutionPath;
import sudoku.problemdomain.Step;
import sudoku.problemdomain.Tally;
import sudoku.problemdomain.Technique;
import sudoku.problemdomain.Verdict;

/** Answers questions about a puzzle: how many solutions it has (by search), and how a person would solve it (by logic). */
public final class SudokuSolver {
    private static final int ANY = Integer.MAX_VALUE;

    private SudokuSolver() {}

    public static Verdict solve(Puzzle puzzle, Budget budget) {
        return solve(Position.start(puzzle), budget);
    }

    /** The verdict with the position's entries and removed candidates taken as true. */
    public static Verdict solve(Position position, Budget budget) {
        List<Grid> found = new ArrayList<>();
        return switch (Search.solutions(position, 2, budget, found::add).stop()) {
            case LIMIT -> new Verdict.Multiple(found.get(0), found.get(1));
            case ALL_FOUND -> found.isEmpty() ? new Verdict.None() : new Verdict.Unique(found.get(0));
            case BUDGET -> new Verdict.Unknown();
        };
    }

    /** Counts solutions up to a limit of at least 1, handing each to the sink as it is found. */
    public static Tally solutions(Puzzle puzzle, long limit, Budget budget, Consumer<Grid> sink) {
        return Search.solutions(Position.start(puzzle), limit, budget, sink);
    }

    /** The solutions, up to a limit. Empty if the budget ran out first. */
    public static Optional<List<Grid>> list(Puzzle puzzle, int limit, Budget budget) {
        List<Grid> found = new ArrayList<>();
        return solutions(puzzle, limit, budget, found::add).stop() == Tally.Stop.BUDGET
                ? Optional.empty()
                : Optional.of(List.copyOf(found));
    }

    /** The easiest step there is and, among equals, the one nearest a cell. */
    public static Optional<Step> nextStep(Position position, int near) {
        Geometry geometry = position.geometry();
        return Catalogue.easiest(new Worksheet(position), ANY, ANY).stream()
                .min(Comparator.comparingInt(step -> distance(geometry, step, near)));
    }

    /** Every step of one technique in the position as it stands. */
    public static List<Step> steps(Position position, Technique technique) {
        return Catalogue.all(new Worksheet(position), technique);
    }

    /** Takes the easiest step again and again, until the grid is full or logic is stuck. */
    public static SolutionPath path(Position start, Budget budget) {
        List<Step> steps = new ArrayList<>();
        boolean solved = walk(start, ANY, budget, steps::add);
        return new SolutionPath(start, steps, solved);
    }

    /** The hardest step on the path of a puzzle that has a solution; empty if logic does not finish it. */
    public static Optional<Rating> rate(Puzzle puzzle, Budget budget) {
        return rate(puzzle, ANY, budget);
    }

    /** As {@link #rate(Puzzle, Budget)}, with only the steps up to a rating. */
    static Optional<Rating> rate(Puzzle puzzle, int ceiling, Budget budget) {
        List<Rating> ratings = new ArrayList<>();
        boolean solved = walk(Position.start(puzzle), ceiling, budget, step -> ratings.add(step.rating()));
        return solved ? Optional.of(ratings.stream().reduce(Rating.LOWEST, Rating::max)) : Optional.empty();
    }

    private static boolean walk(Position start, int ceiling, Budget budget, Consumer<Step> taken) {
        Worksheet sheet = new Worksheet(start);
        while (!sheet.isFull()) {
            List<Step> next = Catalogue.easiest(sheet, ceiling, 1);
            if (next.isEmpty() || budget.isCancelled()) {
                return false;
            }
            sheet.apply(next.get(0).conclusions());
            taken.accept(next.get(0));
        }
        return true;
    }

    private static int distance(Geometry geometry, Step step, int cell) {
        Coordinates from = geometry.coordinates(cell);
        return step.conclusions().cells().stream()
                .mapToObj(geometry::coordinates)
                .mapToInt(to -> Math.abs(to.row() - from.row()) + Math.abs(to.column() - from.column()))
                .min()
                .orElseThrow();
    }
}
