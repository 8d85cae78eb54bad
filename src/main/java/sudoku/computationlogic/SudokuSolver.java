package sudoku.computationlogic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sudoku.computationlogic.search.Search;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.SolutionCount;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Verdict;

/** Answers questions about a puzzle: how many solutions it has (by search), and how a person would solve it (by logic). */
public final class SudokuSolver {
    /** After this a search says that it cannot tell. */
    public static final long WORK_PER_VERDICT = 7 * Budget.SECOND;

    /** What rating may take before a game opens. Nearly every puzzle needs less, and the others are rated during play. */
    private static final long WORK_BEFORE_PLAY = Budget.SECOND / 50;

    private static final int ANY = Integer.MAX_VALUE;

    private SudokuSolver() {}

    public static Verdict solve(Puzzle puzzle, Budget budget) {
        return solve(Position.start(puzzle), budget);
    }

    /** The verdict with the position's entries and removed candidates taken as true. */
    public static Verdict solve(Position position, Budget budget) {
        List<Grid> found = new ArrayList<>();
        return switch (Search.solutions(position, 2, budget.limitedTo(WORK_PER_VERDICT), found::add)
                .stop()) {
            case LIMIT -> new Verdict.Multiple(found.get(0), found.get(1));
            case ALL_FOUND -> found.isEmpty() ? new Verdict.None() : new Verdict.Unique(found.get(0));
            case BUDGET -> new Verdict.Unknown();
        };
    }

    /** Counts solutions up to a limit of at least 1, handing each to the sink as it is found. */
    public static SolutionCount solutions(Puzzle puzzle, long limit, Budget budget, Consumer<Grid> sink) {
        return Search.solutions(Position.start(puzzle), limit, budget, sink);
    }

    /** False too if the budget ran out, or was cancelled, before the search could tell. */
    public static boolean isUnique(Puzzle puzzle, Budget budget) {
        return solve(puzzle, budget) instanceof Verdict.Unique;
    }

    /** A puzzle with its solution and rating, or with neither if it has not exactly one solution. */
    public static RatedPuzzle assess(Puzzle puzzle, Budget budget) {
        return solve(puzzle, budget) instanceof Verdict.Unique unique
                ? new RatedPuzzle(puzzle, Optional.of(unique.solution()), rate(puzzle, budget))
                : new RatedPuzzle(puzzle, Optional.empty(), Optional.empty());
    }

    /** A puzzle that has this one solution, with its rating if that is quick to find. */
    public static RatedPuzzle readyToPlay(Puzzle puzzle, Grid solution, Budget budget) {
        Worksheet sheet = new Worksheet(Position.start(puzzle), () -> true, budget.limitedTo(WORK_BEFORE_PLAY));
        return new RatedPuzzle(puzzle, Optional.of(solution), rate(sheet, ANY));
    }

    /** The solutions, up to a limit. Empty if the budget ran out first. */
    public static Optional<List<Grid>> list(Puzzle puzzle, int limit, Budget budget) {
        List<Grid> found = new ArrayList<>();
        return solutions(puzzle, limit, budget.limitedTo(WORK_PER_VERDICT), found::add)
                                .stop()
                        == SolutionCount.Stop.BUDGET
                ? Optional.empty()
                : Optional.of(List.copyOf(found));
    }

    /** The simplest way to the next digit; empty if logic leads to none. */
    public static Optional<Route> route(Position position, Approach approach, Budget budget) {
        return new Router(position.puzzle(), approach, budget).from(position);
    }

    /** Every step of one technique in the position as it stands. */
    public static List<Step> steps(Position position, Technique technique, Budget budget) {
        return Catalogue.all(worksheet(position, budget), technique);
    }

    /** The easiest pattern within a goal that rules a candidate out, and what would go wrong if it were true; the plainer first. */
    public static List<Step> reasonsAgainst(Position position, Candidate candidate, Goal within, Budget budget) {
        Worksheet sheet = worksheet(position, budget);
        Goal patterns = Goal.upTo(
                Math.min(
                        within.ceiling(),
                        Catalogue.lowest(Technique.DYNAMIC_FORCING_CHAIN).tenths() - 1),
                within.hardest());
        Optional<Step> pattern =
                Catalogue.easiest(sheet, patterns, conclusions -> conclusions.rulesOut(candidate, position.geometry()))
                        .stream()
                        .min(Comparator.comparingInt(step -> step.evidence().length()));
        Optional<Step> proof = Catalogue.refute(sheet, candidate);
        boolean easy = pattern.filter(step -> step.rating().tenths() <= Level.HARD.ceiling())
                .isPresent();
        return (easy ? Stream.of(pattern, proof) : Stream.of(proof, pattern))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Every step within a goal in the position as it stands. */
    public static List<Step> steps(Position position, Goal within, Budget budget) {
        return Catalogue.every(worksheet(position, budget), within, any -> true);
    }

    /** Where no further digit follows, it ends with the removals that can still be made. */
    public static SolutionPath path(Position start, Budget budget) {
        SolutionPath path = path(start, Approach.USUAL, budget);
        if (path.solved()) {
            return path;
        }
        SolutionPath rest = ratingPath(path.positions().get(path.steps().size()), budget);
        return new SolutionPath(
                start,
                Stream.concat(path.steps().stream(), rest.steps().stream()).toList(),
                rest.solved());
    }

    /** Goes from one digit to the next as a person would, until the grid is full or logic leads to no other. */
    public static SolutionPath path(Position start, Approach approach, Budget budget) {
        Router router = new Router(start.puzzle(), approach, budget);
        List<Step> steps = new ArrayList<>();
        Position position = start;
        for (Optional<Route> route = router.from(position); route.isPresent(); route = router.from(position)) {
            for (Step step : route.get().steps()) {
                steps.add(step);
                position = position.after(step.conclusions());
            }
        }
        return new SolutionPath(start, steps, position.digits().isFull());
    }

    /** Takes the easiest step again and again, as a rating does, until the grid is full or logic is stuck. */
    public static SolutionPath ratingPath(Position start, Budget budget) {
        List<Step> steps = new ArrayList<>();
        Worksheet sheet = worksheet(start, budget);
        boolean solved = walk(sheet, Goal.ANY, sheet::isFull, steps::add);
        return new SolutionPath(start, steps, solved);
    }

    /** The hardest step on the path of a puzzle that has a solution; empty if logic does not finish it. */
    public static Optional<Rating> rate(Puzzle puzzle, Budget budget) {
        return rate(puzzle, ANY, budget);
    }

    /** As {@link #rate(Puzzle, Budget)}, with only the steps up to a rating. */
    public static Optional<Rating> rate(Puzzle puzzle, int ceiling, Budget budget) {
        return rate(worksheet(Position.start(puzzle), budget), ceiling);
    }

    private static Optional<Rating> rate(Worksheet sheet, int ceiling) {
        Rating[] hardest = {Rating.LOWEST};
        return walk(sheet, Goal.upTo(ceiling), sheet::isFull, step -> hardest[0] = hardest[0].max(step.rating()))
                ? Optional.of(hardest[0])
                : Optional.empty();
    }

    /** Whether techniques up to the hard level prove a digit, without another being placed first. */
    public static boolean justifies(Position position, Candidate placed, Budget budget) {
        Worksheet sheet = worksheet(position, budget);
        while (!sheet.isFilled(CellSet.of(placed.cell()))) {
            List<Step> steps = Catalogue.easiest(
                    sheet,
                    Goal.upTo(Level.HARD.ceiling()),
                    found -> found.placements().isEmpty() || found.placements().contains(placed));
            if (steps.isEmpty()) {
                return false;
            }
            sheet.apply(steps.get(0).conclusions());
        }
        return true;
    }

    /** Whether the steps that a goal allows fill some cells, without relying on there being only one solution. */
    static boolean fills(Puzzle puzzle, CellSet cells, Goal within, Budget budget) {
        Worksheet sheet = new Worksheet(Position.start(puzzle), () -> false, budget);
        return walk(sheet, within, () -> sheet.isFilled(cells), step -> {});
    }

    private static Worksheet worksheet(Position position, Budget budget) {
        return new Worksheet(position, () -> isUnique(position.puzzle(), budget), budget);
    }

    private static boolean walk(Worksheet sheet, Goal within, BooleanSupplier done, Consumer<Step> taken) {
        while (!done.getAsBoolean()) {
            Optional<Step> next = Catalogue.first(sheet, within);
            if (next.isEmpty() || sheet.isSpent()) {
                return false;
            }
            sheet.apply(next.get().conclusions());
            taken.accept(next.get());
        }
        return true;
    }
}
