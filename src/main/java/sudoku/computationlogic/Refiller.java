package sudoku.computationlogic;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import sudoku.computationlogic.search.Search;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.SolutionCount;

/**
 * Keeps the givens of a puzzle where they lie, and changes their digits one or two at a time until there is only one solution.
 * Fresh grids would hardly ever give that from twenty cells. A change is kept if it helps and, as in annealing, sometimes if it
 * does a little harm, because the way on often leads over one.
 */
final class Refiller {
    /** Solutions are counted up to here. Beyond it, the candidates that singles leave say as much for less work. */
    private static final int MANY = 200;

    /** A variation may pass through puzzles with fewer solutions than this. */
    private static final int FEW = 8;

    private static final int CHANGES_PER_VARIATION = 60;
    private static final int CHANGES_PER_COUNT = 20;
    private static final long GUESSES_PER_COUNT = 2000;

    /** What making a neighbor costs, for each cell of the grid. */
    private static final long WORK_PER_CHANGE = 12;

    // The harm that is accepted about one time in three: in candidates, and in the logarithm of the solutions.
    private static final double CANDIDATE_SLACK = 2;
    private static final double SOLUTION_SLACK = 0.3;

    /** After so many changes that bring nothing better, a fresh start is the better bet. */
    private static final int PATIENCE = 3000;

    private final SplittableRandom random;
    private final Budget budget;

    Refiller(SplittableRandom random, Budget budget) {
        this.random = random;
        this.budget = budget;
    }

    /** From a puzzle that has a solution to one that has only one. Empty if this start led to none. */
    Optional<Puzzle> settle(Puzzle start) {
        return narrow(start).flatMap(this::single);
    }

    /** A puzzle with one solution, a few changes away from another. */
    Optional<Puzzle> vary(Puzzle parent) {
        Puzzle puzzle = parent;
        for (int change = 0; change < CHANGES_PER_VARIATION; change++) {
            Optional<Puzzle> next = neighbor(puzzle);
            long solutions = next.map(other -> count(other, FEW)).orElse(0L);
            if (solutions == 1) {
                return next;
            } else if (solutions > 0 && solutions < FEW) {
                puzzle = next.orElseThrow();
            }
        }
        return Optional.empty();
    }

    /** Leaves fewer and fewer candidates, until the solutions can be counted. */
    private Optional<Puzzle> narrow(Puzzle start) {
        Puzzle puzzle = start;
        int spare = spare(start);
        int best = spare;
        boolean countable = isCountable(start);
        for (int idle = 0; !countable && idle < PATIENCE && !budget.isSpent(); idle++) {
            Optional<Puzzle> next = neighbor(puzzle);
            int its = next.map(this::spare).orElse(Integer.MAX_VALUE);
            if (its <= spare + slack(CANDIDATE_SLACK) && count(next.orElseThrow(), 1) == 1) {
                puzzle = next.orElseThrow();
                spare = its;
                idle = its < best ? 0 : idle;
                best = Math.min(best, its);
                countable = idle % CHANGES_PER_COUNT == 0 && isCountable(puzzle);
            }
        }
        return countable ? Optional.of(puzzle) : Optional.empty();
    }

    /** Leaves fewer and fewer solutions, until there is one. */
    private Optional<Puzzle> single(Puzzle start) {
        Puzzle puzzle = start;
        long solutions = count(start, MANY);
        long best = solutions;
        for (int idle = 0; solutions != 1 && idle < PATIENCE && !budget.isSpent(); idle++) {
            // Deciding first how many would be too many lets the count stop there.
            long tooMany = (long) Math.min(MANY, solutions * Math.exp(slack(SOLUTION_SLACK)) + 1);
            Optional<Puzzle> next = neighbor(puzzle);
            long its = next.map(other -> count(other, tooMany)).orElse(0L);
            if (its > 0 && its < tooMany) {
                puzzle = next.orElseThrow();
                solutions = its;
                idle = its < best ? 0 : idle;
                best = Math.min(best, its);
            }
        }
        return solutions == 1 ? Optional.of(puzzle) : Optional.empty();
    }

    /** Other digits in one given or two, which no peer holds. Empty if the cells that were drawn had no others. */
    private Optional<Puzzle> neighbor(Puzzle puzzle) {
        budget.spend(WORK_PER_CHANGE * puzzle.geometry().cellCount());
        int[] givens = puzzle.givens().filled().toArray();
        if (givens.length == 0) {
            return Optional.empty();
        }
        CellSet cells = CellSet.of(random.ints(random.nextInt(1, 3), 0, givens.length)
                .map(index -> givens[index])
                .toArray());
        Grid digits = puzzle.givens().without(cells);
        for (int cell : cells) {
            int[] allowed = new Position(puzzle, digits, List.of())
                    .allowed(cell).without(puzzle.givens().get(cell)).stream().toArray();
            if (allowed.length == 0) {
                return Optional.empty();
            }
            digits = digits.with(cell, allowed[random.nextInt(allowed.length)]);
        }
        return Optional.of(puzzle.withGivens(digits));
    }

    /** The solutions up to a limit. One that is slow to search is of no more use than one that has none. */
    private long count(Puzzle puzzle, long limit) {
        SolutionCount counted =
                SudokuSolver.solutions(puzzle, limit, budget.withGuesses(GUESSES_PER_COUNT), found -> {});
        return counted.stop() == SolutionCount.Stop.BUDGET ? 0 : counted.count();
    }

    private boolean isCountable(Puzzle puzzle) {
        long solutions = count(puzzle, MANY);
        return solutions > 0 && solutions < MANY;
    }

    private int spare(Puzzle puzzle) {
        return Search.spareCandidates(puzzle, budget).orElse(Integer.MAX_VALUE);
    }

    private double slack(double usual) {
        return -usual * Math.log(1 - random.nextDouble());
    }
}
