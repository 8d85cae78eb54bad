package sudoku.computationlogic;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import sudoku.computationlogic.search.Chance;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Cage;

/**
 * Lays cages over a full grid. Merging cages is to a killer what digging is to a classic puzzle. Every merge is made
 * on both sides of the symmetry, so the image of a cage is always a cage.
 */
final class KillerMaker {
    private static final int LARGEST = 5;

    /** What building a geometry with cages costs. */
    private static final long WORK_PER_CAGED_CELL = 1000;

    private final Puzzle full;
    private final Grid givens;
    private final int size;
    private final Symmetry symmetry;
    private final SplittableRandom random;

    /**
     * Up to hard, a cage is small and its cells all see each other. Only then can Solo be relied on to confirm the puzzle: when
     * its logic falls short it searches, and its search can count a dead end as a second solution.
     */
    private final boolean plain;

    KillerMaker(Puzzle full, CellSet given, Goal goal, Symmetry symmetry, SplittableRandom random) {
        plain = goal.ceiling() <= Level.HARD.ceiling();
        this.full = full;
        givens = full.givens().only(given);
        this.symmetry = symmetry;
        this.random = random;
        size = full.geometry().size();
    }

    /** Cages of mostly two cells and three. Empty if some cell was left without a partner. */
    Optional<Geometry> smallCages() {
        return caging(List.of());
    }

    /** The same cages but for one and its neighbor, whose cells are dealt out anew. Empty if steps within the goal then fall short. */
    Optional<Puzzle> vary(Puzzle parent, Goal goal, Budget budget) {
        List<CellSet> cages = Chance.shuffled(cagesOf(parent.geometry()), random);
        CellSet around = cages.get(0).neighbors(size);
        CellSet freed = symmetry.complete(
                cages.stream()
                        .filter(around::intersects)
                        .limit(random.nextInt(2))
                        .reduce(cages.get(0), CellSet::or),
                size);
        budget.spend(WORK_PER_CAGED_CELL * size * size);
        return caging(cages.stream().filter(cage -> !cage.intersects(freed)).toList())
                .filter(geometry -> isSolvable(geometry, goal, budget))
                .map(geometry -> new Puzzle(geometry, givens));
    }

    /** Each cell that is in none of some cages joins its smallest neighbor. */
    private Optional<Geometry> caging(List<CellSet> kept) {
        List<CellSet> singles = kept.stream().reduce(full.geometry().allCells(), CellSet::minus).stream()
                .mapToObj(CellSet::of)
                .toList();
        List<CellSet> cages = Stream.concat(kept.stream(), singles.stream()).toList();
        for (CellSet single : Chance.shuffled(singles, random)) {
            if (cages.contains(single)) {
                Optional<CellSet> joined = mergers(single, cages).min(Comparator.comparingInt(CellSet::size));
                if (joined.isEmpty()) {
                    return Optional.empty();
                }
                cages = merged(cages, joined.get());
            }
        }
        return Optional.of(geometry(cages));
    }

    /** Merges small cages for as long as steps within the goal still solve the grid. One attempt. */
    Optional<RatedPuzzle> merge(Geometry start, Goal goal, Budget budget) {
        if (!isSolvable(start, goal, budget)) {
            return Optional.empty();
        }
        List<CellSet> cages = cagesOf(start);
        for (CellSet cage : Chance.shuffled(cages, random)) {
            Optional<CellSet> joined =
                    cages.contains(cage) ? mergers(cage, cages).findFirst() : Optional.empty();
            List<CellSet> fewer = joined.isPresent() ? merged(cages, joined.get()) : cages;
            if (joined.isPresent() && isSolvable(geometry(fewer), goal, budget)) {
                cages = fewer;
                Optional<RatedPuzzle> made =
                        cages.size() * 3 <= size * size ? rated(cages, goal, budget) : Optional.empty();
                if (made.isPresent()) {
                    return made;
                }
            }
        }
        return rated(cages, goal, budget);
    }

    private Optional<RatedPuzzle> rated(List<CellSet> cages, Goal goal, Budget budget) {
        Puzzle puzzle = new Puzzle(geometry(cages), givens);
        return goal.accept(puzzle, full.givens(), SudokuSolver.rate(puzzle, goal.ceiling(), budget));
    }

    private boolean isSolvable(Geometry geometry, Goal goal, Budget budget) {
        budget.spend(WORK_PER_CAGED_CELL * size * size);
        // In a hard puzzle, reasoning across cages is only ever a shortcut.
        Set<Technique> techniques = EnumSet.allOf(Technique.class);
        if (goal.ceiling() == Level.HARD.ceiling()) {
            techniques.removeAll(List.of(
                    Technique.INNIES_AND_OUTIES, Technique.CAGE_POINTING, Technique.CAGE_PAIR, Technique.COMMON_PEER));
        }
        return SudokuSolver.fills(
                new Puzzle(geometry, givens), geometry.allCells(), new Goal(0, goal.ceiling(), techniques), budget);
    }

    /** The cages that one could become by taking in a neighbor, in random order. One that meets its own image takes that in too. */
    private Stream<CellSet> mergers(CellSet cage, List<CellSet> cages) {
        CellSet around = cage.neighbors(size);
        return Chance.shuffled(cages.stream().filter(around::intersects).toList(), random).stream()
                .map(cage::or)
                .map(both -> both.intersects(symmetry.image(both, size)) ? symmetry.complete(both, size) : both)
                .filter(joined -> canBeCage(joined) && canBeCage(symmetry.image(joined, size)));
    }

    private boolean canBeCage(CellSet cells) {
        return cells.size() <= Math.min(plain ? LARGEST - 1 : LARGEST, size - 1)
                && (plain
                        ? cells.stream()
                                .allMatch(cell ->
                                        full.geometry().peers(cell).with(cell).containsAll(cells))
                        : cells.stream().map(full.givens()::get).distinct().count() == cells.size());
    }

    private static List<CellSet> cagesOf(Geometry geometry) {
        return Cage.in(geometry.layout()).stream().map(Cage::cells).toList();
    }

    private Geometry geometry(List<CellSet> cages) {
        return full.geometry()
                .plus(cages.stream()
                        .map(cells -> new Cage(
                                        cells,
                                        cells.stream().map(full.givens()::get).sum())
                                .clue())
                        .toList());
    }

    /** A cage and its image take the place of those that they cover. */
    private List<CellSet> merged(List<CellSet> cages, CellSet joined) {
        CellSet image = symmetry.image(joined, size);
        return Stream.concat(
                        cages.stream().filter(cage -> !cage.intersects(joined.or(image))),
                        Stream.of(joined, image).distinct())
                .toList();
    }
}
