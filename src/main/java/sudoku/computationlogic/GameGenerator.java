package sudoku.computationlogic;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import sudoku.computationlogic.search.Search;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.GridKind;
import sudoku.problemdomain.Level;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.RatedPuzzle;
import sudoku.problemdomain.Rating;
import sudoku.problemdomain.Symmetry;

/**
 * Makes puzzles: fills a grid at random, digs givens out, and starts again if the result is not of the level asked for.
 *
 * <p>A given goes only if the level's own techniques still finish the puzzle. Each of their steps holds in every
 * solution, so a puzzle that they finish has exactly one.
 */
public final class GameGenerator {
    private static final int ATTEMPTS = 20_000;

    private GameGenerator() {}

    /** The levels that a size reaches quickly. A 4x4 hardly ever needs more than a look at its boxes. */
    public static List<Level> levels(int size) {
        return size == Geometry.SMALLEST ? List.of(Level.EASY) : List.of(Level.EASY, Level.MEDIUM, Level.HARD);
    }

    /** The same arguments give the same puzzle. Empty if cancelled, or if no attempt reached the level. */
    public static Optional<RatedPuzzle> generate(
            Geometry geometry, Level level, Symmetry symmetry, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        Puzzle blank = new Puzzle(geometry, Grid.empty(geometry.size()));
        for (int attempt = 0; attempt < ATTEMPTS && !budget.isCancelled(); attempt++) {
            Optional<RatedPuzzle> made = Search.randomSolution(blank, random, budget)
                    .flatMap(full -> dig(blank.withGivens(full), level, symmetry, random, budget));
            if (made.isPresent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    /** The puzzle of a day. It is the same for everyone who has the same version. */
    public static Optional<RatedPuzzle> daily(LocalDate date, Level level, Budget budget) {
        long seed = date.toEpochDay() * 1_000_003 + level.id().hashCode();
        return generate(Geometry.classic(GridKind.USUAL.size()), level, Symmetry.HALF_TURN, seed, budget);
    }

    /** A complete grid, found by a search that guesses at random. Empty if the rules allow none. */
    public static Optional<Grid> fullGrid(Geometry geometry, long seed, Budget budget) {
        return Search.randomSolution(
                new Puzzle(geometry, Grid.empty(geometry.size())), new SplittableRandom(seed), budget);
    }

    /** Digs a puzzle of a level out of a complete grid. Empty if cancelled, or if no attempt reached the level. */
    public static Optional<RatedPuzzle> dig(Puzzle full, Level level, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int attempt = 0; attempt < ATTEMPTS && !budget.isCancelled(); attempt++) {
            // One small grid has few symmetric puzzles, and perhaps none of the level.
            Symmetry symmetry = attempt < ATTEMPTS / 10 ? Symmetry.HALF_TURN : Symmetry.NONE;
            Optional<RatedPuzzle> made = dig(full, level, symmetry, random, budget);
            if (made.isPresent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    private static Optional<RatedPuzzle> dig(
            Puzzle full, Level level, Symmetry symmetry, SplittableRandom random, Budget budget) {
        int cellCount = full.geometry().cellCount();
        int enough = enoughGivens(cellCount, level, random);
        Puzzle puzzle = full;
        Rating rating = Rating.LOWEST;
        for (CellSet pair : shuffledPairs(full.geometry(), symmetry, random)) {
            Puzzle sparser = puzzle.withGivens(puzzle.givens().without(pair));
            Optional<Rating> rated = SudokuSolver.rate(sparser, level.ceiling(), budget);
            if (rated.isPresent()) {
                puzzle = sparser;
                rating = rated.get();
            }
            if (rating.level() == level && puzzle.givens().filled().size() <= enough) {
                break;
            }
        }
        boolean dugEnough = level != Level.EASY || puzzle.givens().filled().size() <= cellCount * 5 / 8;
        return rating.level() == level && dugEnough && !budget.isCancelled()
                ? Optional.of(new RatedPuzzle(puzzle, Optional.of(full.givens()), Optional.of(rating)))
                : Optional.empty();
    }

    /** Where digging stops. On 9x9, easy keeps 36 to 42 givens, medium about 30 as papers do, and hard what it must. */
    private static int enoughGivens(int cellCount, Level level, SplittableRandom random) {
        int percent = switch (level) {
            case EASY -> random.nextInt(46, 53);
            case MEDIUM -> random.nextInt(35, 40);
            case HARD, EXPERT, MASTER -> 0;
        };
        return cellCount * percent / 100;
    }

    private static List<CellSet> shuffledPairs(Geometry geometry, Symmetry symmetry, SplittableRandom random) {
        List<CellSet> pairs = new ArrayList<>();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            int partner = symmetry.partner(cell, geometry.size());
            if (cell <= partner) {
                pairs.add(random.nextInt(pairs.size() + 1), CellSet.of(cell, partner));
            }
        }
        return pairs;
    }
}
