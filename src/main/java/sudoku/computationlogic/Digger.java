package sudoku.computationlogic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import sudoku.computationlogic.search.Chance;
import sudoku.computationlogic.search.QuickSingles;
import sudoku.computationlogic.search.Search;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.SolutionCount;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Verdict;

/**
 * Takes givens out of a full grid, in symmetric pairs, until the puzzle meets a goal.
 *
 * <p>Either a given goes only if the goal's own steps still put it back; each holds in every solution, so the puzzle keeps
 * exactly one. Or it goes if a search still finds only one solution, which is quicker where the steps are costly.
 */
final class Digger {
    private static final int USUAL_SIZE = 9;

    /** A search that takes longer than this keeps its given. */
    private static final long GUESSES_PER_GIVEN = 2000;

    /** The most that a puzzle is rated which singles alone finish. */
    private static final Rating SINGLES = Catalogue.highest(Technique.NAKED_SINGLE);

    private final Goal goal;
    private final Symmetry symmetry;
    private final SplittableRandom random;
    private final Budget budget;

    Digger(Goal goal, Symmetry symmetry, SplittableRandom random, Budget budget) {
        this.goal = goal;
        this.symmetry = symmetry;
        this.random = random;
        this.budget = budget;
    }

    /** The usual grid has a tuned search, which pays at a lower level. */
    static boolean digsBySearch(Goal goal, boolean usualGrid) {
        return goal.ceiling() > (usualGrid ? Level.MEDIUM : Level.HARD).ceiling();
    }

    /** One attempt. */
    Optional<RatedPuzzle> dig(Puzzle full) {
        Geometry geometry = full.geometry();
        boolean bySearch = digsBySearch(goal, geometry.isUsual());
        int enough = enoughGivens(geometry);
        int left = geometry.cellCount();
        List<CellSet> removed = new ArrayList<>();
        Puzzle puzzle = full;
        for (CellSet pair : shuffledPairs(geometry)) {
            Puzzle sparser = puzzle.withGivens(puzzle.givens().without(pair));
            if (bySearch
                    ? isStillUnique(sparser, full.givens(), pair)
                    : SudokuSolver.fills(sparser, pair, Goal.upTo(goal.ceiling()), budget)) {
                puzzle = sparser;
                removed.add(pair);
                left -= pair.size();
                Optional<RatedPuzzle> made =
                        left <= enough ? goal.accept(puzzle, full.givens(), rating(puzzle)) : Optional.empty();
                if (made.isPresent()) {
                    return made;
                }
            }
        }
        // The tuned search knows singles and intersections. If it needs no guess, the costly rating would be too low.
        if (geometry.isUsual() && goal.floor() > Level.HARD.ceiling() && !Search.needsGuess(puzzle, budget)) {
            return Optional.empty();
        }
        Optional<Rating> rating = rating(puzzle);
        // A puzzle that came out too hard may be right with some givens put back.
        for (int index = removed.size() - 1; rating.isEmpty() && index >= 0 && !budget.isSpent(); index--) {
            CellSet kept = puzzle.givens().filled().or(removed.get(index));
            puzzle = full.withGivens(full.givens().only(kept));
            rating = rating(puzzle);
        }
        boolean dugEnough = left <= geometry.cellCount() * 5 / 8 || goal.ceiling() <= Rating.LOWEST.tenths();
        return dugEnough ? goal.accept(puzzle, full.givens(), rating) : Optional.empty();
    }

    /**
     * Another puzzle with one solution: a pair of givens goes, others come in until a solution of what is left is the only one,
     * and those go that this has made needless. Empty if a search took too long.
     */
    Optional<Puzzle> vary(Puzzle parent) {
        Geometry geometry = parent.geometry();
        if (parent.givens().filled().isEmpty()) {
            return Optional.empty();
        }
        Puzzle puzzle = parent.withGivens(
                parent.givens().without(anyPair(parent.givens().filled(), geometry)));
        Budget brief = budget.withGuesses(GUESSES_PER_GIVEN);
        Optional<Grid> chosen = Search.randomSolution(puzzle, random, brief);
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Grid solution = chosen.get();
        Verdict verdict = SudokuSolver.solve(puzzle, brief);
        while (verdict instanceof Verdict.Multiple open) {
            puzzle = puzzle.withGivens(solution.only(
                    puzzle.givens().filled().or(anyPair(open.first().differences(open.second()), geometry))));
            verdict = SudokuSolver.solve(puzzle, brief);
        }
        return verdict instanceof Verdict.Unique ? Optional.of(thin(puzzle, solution)) : Optional.empty();
    }

    /** Takes out all that a search finds needless, however hard that makes the puzzle. */
    private Puzzle thin(Puzzle start, Grid solution) {
        Puzzle puzzle = start;
        for (CellSet pair : shuffledPairs(start.geometry())) {
            Puzzle sparser = puzzle.withGivens(puzzle.givens().without(pair));
            if (puzzle.isGiven(pair.first()) && isStillUnique(sparser, solution, pair)) {
                puzzle = sparser;
            }
        }
        return puzzle;
    }

    private CellSet anyPair(CellSet among, Geometry geometry) {
        return symmetry.complete(CellSet.of(among.toArray()[random.nextInt(among.size())]), geometry.size());
    }

    /** Empty if the puzzle is too hard. */
    private Optional<Rating> rating(Puzzle puzzle) {
        // Most are far too easy for a goal above singles, which is quicker to tell than how easy.
        return goal.floor() > SINGLES.tenths() && puzzle.geometry().isUsual() && QuickSingles.finish(puzzle.givens())
                ? Optional.of(SINGLES)
                : SudokuSolver.rate(puzzle, goal.ceiling(), budget);
    }

    /** Any second solution differs from the known one in a cell that has just been emptied. */
    private boolean isStillUnique(Puzzle sparser, Grid solution, CellSet emptied) {
        Budget brief =
                budget.withGuesses(sparser.geometry().size() > USUAL_SIZE ? GUESSES_PER_GIVEN / 50 : GUESSES_PER_GIVEN);
        Grid digits = sparser.givens();
        for (int cell = emptied.first(); cell >= 0; cell = emptied.after(cell)) {
            Position other = new Position(sparser, digits, List.of(new Candidate(cell, solution.get(cell))));
            if (other.allowed(cell).size() > 1
                    && Search.solutions(other, 1, brief, found -> {}).stop() != SolutionCount.Stop.ALL_FOUND) {
                return false;
            }
            digits = digits.with(cell, solution.get(cell));
        }
        return true;
    }

    /** Where digging may stop. On 9x9, easy keeps 36 to 42 givens, medium about 30 as papers do, and the rest what they must. */
    private int enoughGivens(Geometry geometry) {
        int percent = switch (Level.of(goal.ceiling())) {
            case EASY -> geometry.hasOnlyHouses() ? random.nextInt(46, 53) : random.nextInt(20, 27);
            case MEDIUM -> random.nextInt(35, 40);
            case HARD, EXPERT, MASTER -> 0;
        };
        return geometry.cellCount() * percent / 100;
    }

    private List<CellSet> shuffledPairs(Geometry geometry) {
        List<CellSet> pairs = new ArrayList<>();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int partner = symmetry.partner(cell, geometry.size());
            if (cell <= partner) {
                pairs.add(CellSet.of(cell, partner));
            }
        }
        return Chance.shuffled(pairs, random);
    }
}
