package sudoku.computationlogic;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sudoku.computationlogic.clues.ClueLayer;
import sudoku.computationlogic.search.Search;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;

/** Makes puzzles: fills a grid at random, digs, and starts again if the result is not what was asked for. */
public final class GameGenerator {
    private static final int ATTEMPTS = 20_000;

    /** Regions that take longer than this to fill are thrown away. */
    private static final long GUESSES_PER_GRID = 1000;

    /** A technique that a kind of grid hardly ever needs is given up on before anyone wonders whether the program has hung. */
    private static final long WORK_PER_TECHNIQUE = 4 * Budget.SECOND;

    /**
     * The same wait, where givens are dug out by steps. Those are mostly singles on a nearly full grid, and take a third to a half
     * of the time that they are charged for.
     */
    private static final long WORK_PER_TECHNIQUE_BY_STEPS = 3 * WORK_PER_TECHNIQUE;

    /** What laying out regions or small cages costs. */
    private static final long WORK_PER_SHAPED_CELL = 10_000;

    /** What a rare rating or a pattern may take before it is given up on: for each cell, since a small grid has less to try. */
    private static final long WORK_PER_CLIMB_CELL = Budget.SECOND / 5;

    private static final int ATTEMPTS_BEFORE_BANK = 60;

    /** How far above its easiest a step can be rated whose rating grows with its length. */
    private static final int LONG_CHAIN = 19;

    private GameGenerator() {}

    /** The levels that a kind of grid reaches quickly. A 4x4 hardly ever needs more than a look at its boxes. */
    public static List<Level> levels(GridKind kind) {
        boolean killer = kind.is(Variant.KILLER);
        Level hardest = killer || isTrimmed(kind) || kind.size() == Geometry.SMALLEST + 1 ? Level.EXPERT : Level.MASTER;
        if (kind.size() == Geometry.SMALLEST) {
            hardest = killer ? Level.MEDIUM : Level.EASY;
        }
        return List.copyOf(EnumSet.range(Level.EASY, hardest));
    }

    /** The highest rating that can be asked of a kind of grid. */
    public static int highestRating(GridKind kind) {
        return Math.min(Collections.max(levels(kind)).ceiling(), RatingRange.HIGHEST);
    }

    /** Puzzles of a kind whose rating lies in a range. */
    public static Goal goal(GridKind kind, RatingRange range) {
        return Goal.upTo(highestRating(kind)).within(range);
    }

    /** The ratings of the puzzles whose hardest step is a technique. */
    public static RatingRange ratings(Technique technique) {
        return new RatingRange(
                Catalogue.lowest(technique).tenths(), goal(technique).ceiling());
    }

    /** The techniques that begin within a range, easiest first, or else the last before it, whose long steps may reach it. */
    public static List<Technique> techniques(GridKind kind, RatingRange range) {
        List<Rating> upTo = Catalogue.ratings().stream()
                .filter(rating -> rating.technique().appliesTo(kind) && rating.tenths() <= range.high())
                .toList();
        int from = Math.min(range.low(), upTo.get(upTo.size() - 1).tenths());
        return upTo.stream()
                .filter(rating -> rating.tenths() >= from)
                .map(Rating::technique)
                .toList();
    }

    /** Puzzles whose hardest step is a technique. */
    public static Goal goal(Technique technique) {
        return new Goal(
                0,
                Catalogue.highest(technique).tenths()
                        + ((technique.variant() != Variant.CLASSIC && technique.variant() != Variant.JIGSAW)
                                        || technique.isChain()
                                ? LONG_CHAIN
                                : 0),
                Set.of(technique));
    }

    /**
     * The same arguments give the same puzzle. Empty if no attempt met the goal within the budget. If no symmetry is asked for it
     * is the half turn, and a puzzle for a rare technique may instead come from the {@link PuzzleBank}, which has none.
     */
    public static Optional<RatedPuzzle> generate(
            GridKind kind, Goal goal, Optional<Symmetry> symmetry, long seed, Budget whole) {
        Budget budget = goal.hardest().size() == 1 ? whole.limitedTo(workForTechnique(kind, goal)) : whole;
        SplittableRandom random = new SplittableRandom(seed);

        List<Puzzle> banked = goal.hardest().size() == 1
                        && kind.equals(GridKind.USUAL)
                        && symmetry.orElse(Symmetry.NONE) == Symmetry.NONE
                ? PuzzleBank.puzzles(goal.hardest().iterator().next())
                : List.of();
        if (!isPossible(kind, goal)) {
            return Optional.empty();
        }
        return attempt(
                budget,
                number -> number < ATTEMPTS_BEFORE_BANK || banked.isEmpty() || number >= 2 * ATTEMPTS_BEFORE_BANK
                        ? fresh(kind, goal, symmetry.orElse(Symmetry.HALF_TURN), random, budget)
                        : Optional.of(SudokuSolver.assess(
                                        PuzzleBank.disguised(banked.get(random.nextInt(banked.size())), random),
                                        budget))
                                .filter(rated ->
                                        rated.rating().filter(goal::isMetBy).isPresent()));
    }

    private static Optional<RatedPuzzle> fresh(
            GridKind kind, Goal goal, Symmetry symmetry, SplittableRandom random, Budget budget) {
        Digger digger = new Digger(goal, symmetry, random, budget);
        return filled(kind, symmetry, random, budget).flatMap(full -> {
            if (isTrimmed(kind)) {
                return new Trimmer(full, goal, symmetry, random, budget).trim();
            }
            return kind.is(Variant.KILLER) ? cage(full, goal, symmetry, digger, random, budget) : digger.dig(full);
        });
    }

    /** Whether its puzzles come from a {@link Trimmer}. The others are dug out, or caged all over. */
    private static boolean isTrimmed(GridKind kind) {
        return Stream.of(Variant.CLASSIC, Variant.DIAGONAL, Variant.JIGSAW, Variant.KILLER)
                .noneMatch(kind::is);
    }

    private static long workForTechnique(GridKind kind, Goal goal) {
        return kind.is(Variant.KILLER) || Digger.digsBySearch(goal, kind.equals(GridKind.USUAL))
                ? WORK_PER_TECHNIQUE
                : WORK_PER_TECHNIQUE_BY_STEPS;
    }

    /** False if the goal contradicts itself or the variant. */
    public static boolean isPossible(GridKind kind, Goal goal) {
        return goal.hardest().stream().anyMatch(technique -> canNeed(kind, technique, goal));
    }

    private static boolean canNeed(GridKind kind, Technique technique, Goal goal) {
        return technique.appliesTo(kind)
                && Catalogue.lowest(technique).tenths() <= goal.ceiling()
                && goal.floor() <= goal.ceiling();
    }

    private static Optional<RatedPuzzle> cage(
            Puzzle full, Goal goal, Symmetry symmetry, Digger digger, SplittableRandom random, Budget budget) {
        KillerMaker killers = new KillerMaker(full, CellSet.NONE, goal, symmetry, random);
        return killers.smallCages()
                .flatMap(caged -> goal.ceiling() <= Level.EASY.ceiling()
                        ? digger.dig(new Puzzle(caged, full.givens()))
                        : killers.merge(caged, goal, budget));
    }

    /** A puzzle of a level, with the usual symmetry. */
    public static Optional<RatedPuzzle> generate(GridKind kind, Level level, long seed, Budget budget) {
        return generate(kind, Goal.of(level), Optional.empty(), seed, budget);
    }

    /** A puzzle whose rating lies in a range, however rare those are. The same arguments give the same puzzle. */
    public static Generated generate(GridKind kind, RatingRange range, Symmetry symmetry, long seed, Budget whole) {
        Optional<Frame> obstacle = Obstacles.to(kind, range);
        if (obstacle.isPresent()) {
            return new Generated.Missed(obstacle.get());
        }
        Goal goal = goal(kind, range);
        Budget budget = forClimb(kind.size(), whole);
        SplittableRandom random = new SplittableRandom(seed);
        // Whatever is not too hard is a start.
        Goal start = Goal.upTo(goal.ceiling());
        Digger digger = new Digger(start, symmetry, random, budget);
        if (isTrimmed(kind)) {
            // Other givens would leave clues needless, so every try is a fresh one.
            Supplier<Optional<Puzzle>> tries =
                    () -> fresh(kind, goal, symmetry, random, budget).map(RatedPuzzle::puzzle);
            return new Climber(goal, budget).climb(tries, parent -> tries.get());
        }
        // Cages alone hardly ever leave a puzzle at the low end of medium.
        if (kind.is(Variant.KILLER) && goal.ceiling() >= Level.MEDIUM.ceiling()) {
            return climbByCages(kind, CellSet.NONE, goal, symmetry, random, budget);
        }
        return new Climber(goal, budget)
                .climb(
                        () -> filled(kind, symmetry, random, budget)
                                .flatMap(full -> kind.is(Variant.KILLER)
                                        ? new KillerMaker(full, CellSet.NONE, start, symmetry, random)
                                                .smallCages()
                                                .map(caged -> new Puzzle(caged, full.givens()))
                                        : Optional.of(full))
                                .flatMap(digger::dig)
                                .map(RatedPuzzle::puzzle),
                        digger::vary);
    }

    /** A puzzle whose givens lie exactly in a pattern. Regions and cages are made to suit, and the symmetry is the cages'. */
    public static Generated generate(
            GridKind kind, CellSet pattern, Goal goal, Symmetry symmetry, long seed, Budget whole) {
        Budget budget = forClimb(kind.size(), whole);
        SplittableRandom random = new SplittableRandom(seed);
        if (isTrimmed(kind)) {
            return climbByDigits(() -> filled(kind, symmetry, random, budget), pattern, goal, random, budget);
        }
        Geometry sample = geometry(kind, random);
        if (kind.is(Variant.KILLER) && pattern.size() < sample.cellCount()) {
            return climbByCages(kind, pattern, goal, symmetry, random, budget);
        }
        return (kind.variant() == Variant.JIGSAW ? Obstacles.toCount(sample, pattern) : Obstacles.to(sample, pattern))
                .<Generated>map(Generated.Missed::new)
                .orElseGet(() ->
                        climbByDigits(() -> filled(kind, symmetry, random, budget), pattern, goal, random, budget));
    }

    /** A puzzle with these very rules, whose givens lie exactly in a pattern. */
    public static Generated fill(Geometry geometry, CellSet pattern, Goal goal, long seed, Budget whole) {
        Budget budget = forClimb(geometry.size(), whole);
        SplittableRandom random = new SplittableRandom(seed);
        Supplier<Optional<Puzzle>> grids =
                () -> fullGrid(geometry, random.nextLong(), budget).map(grid -> new Puzzle(geometry, grid));
        return Obstacles.to(geometry, pattern)
                .or(() -> grids.get().isEmpty() ? Optional.of(Frame.of("obstacle.rules")) : Optional.empty())
                .<Generated>map(Generated.Missed::new)
                .orElseGet(() -> climbByDigits(grids, pattern, goal, random, budget));
    }

    private static Budget forClimb(int size, Budget whole) {
        return whole.limitedTo(
                WORK_PER_CLIMB_CELL * Math.min(size * size, GridKind.USUAL.size() * GridKind.USUAL.size()));
    }

    private static Generated climbByDigits(
            Supplier<Optional<Puzzle>> grids, CellSet pattern, Goal goal, SplittableRandom random, Budget budget) {
        Refiller refiller = new Refiller(random, budget);
        return new Climber(goal, budget)
                .climb(
                        () -> grids.get()
                                .flatMap(full -> refiller.settle(
                                        full.withGivens(full.givens().only(pattern)))),
                        refiller::vary);
    }

    private static Generated climbByCages(
            GridKind kind, CellSet given, Goal goal, Symmetry symmetry, SplittableRandom random, Budget budget) {
        Goal start = Goal.upTo(goal.ceiling());
        Function<Puzzle, KillerMaker> maker = full -> new KillerMaker(full, given, goal, symmetry, random);
        return new Climber(goal, budget)
                .climb(
                        () -> filled(kind, symmetry, random, budget)
                                .map(maker)
                                .flatMap(killers ->
                                        killers.smallCages().flatMap(caged -> killers.merge(caged, start, budget)))
                                .map(RatedPuzzle::puzzle),
                        parent -> SudokuSolver.solve(parent, budget)
                                .anySolution()
                                .map(solution -> maker.apply(new Puzzle(Geometry.classic(kind.size()), solution)))
                                .flatMap(killers -> killers.vary(parent, start, budget)));
    }

    /** The puzzle of a day. It is the same for everyone who has the same version. */
    public static Optional<RatedPuzzle> daily(DailyPuzzle daily, Budget budget) {
        return generate(
                daily.kind(),
                daily.level(),
                daily.date().toEpochDay() * 1_000_003 + daily.level().id().hashCode(),
                budget);
    }

    /** A complete grid, found by a search that guesses at random. Empty if the rules allow none. */
    public static Optional<Grid> fullGrid(Geometry geometry, long seed, Budget budget) {
        return Search.randomSolution(
                new Puzzle(geometry, Grid.empty(geometry.size())), new SplittableRandom(seed), budget);
    }

    /** Digs a puzzle of a level out of a complete grid. Empty if cancelled, or if no attempt reached the level. */
    public static Optional<RatedPuzzle> dig(Puzzle full, Level level, Symmetry symmetry, long seed, Budget budget) {
        Digger digger = new Digger(Goal.of(level), symmetry, new SplittableRandom(seed), budget);
        return attempt(budget, number -> digger.dig(full));
    }

    private static Optional<RatedPuzzle> attempt(Budget budget, IntFunction<Optional<RatedPuzzle>> maker) {
        for (int number = 0; number < ATTEMPTS && !budget.isSpent(); number++) {
            Optional<RatedPuzzle> made = maker.apply(number);
            if (made.isPresent() && !budget.isSpent()) {
                return made;
            }
        }
        return Optional.empty();
    }

    private static Optional<Puzzle> filled(GridKind kind, Symmetry symmetry, SplittableRandom random, Budget budget) {
        Geometry geometry = geometry(kind, random);
        budget.spend(kind.variant() == Variant.CLASSIC ? 0 : WORK_PER_SHAPED_CELL * geometry.cellCount());
        Optional<Puzzle> full = isTrimmed(kind)
                ? ClueLayer.lay(geometry.layout(), kind.variants(), symmetry, random, budget)
                : fullGrid(geometry, random.nextLong(), budget.withGuesses(GUESSES_PER_GRID))
                        .map(grid -> new Puzzle(geometry, grid));
        return full.filter(any -> geometry.houses().stream()
                .allMatch(house ->
                        house.kind() != House.Kind.REGION || house.cells().isConnected(kind.size())));
    }

    /** The houses of a kind of grid that is dug out. */
    private static Geometry geometry(GridKind kind, SplittableRandom random) {
        Geometry blocks = kind.variants().contains(Variant.JIGSAW)
                ? JigsawMaker.random(kind.size(), random)
                : Geometry.classic(kind.size());
        return kind.is(Variant.DIAGONAL) ? blocks.plus(Rules.DIAGONALS) : blocks;
    }
}
