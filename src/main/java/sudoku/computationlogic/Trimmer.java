package sudoku.computationlogic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import sudoku.computationlogic.search.Chance;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;

/**
 * Makes a puzzle of a full grid that has clues. Those do most of the work, so it begins without givens, adds some
 * wherever the goal's steps get stuck, and then takes away what turns out to be needless.
 */
final class Trimmer {
    /** How often clues that are needless, but make the puzzle easier, may be traded for givens. */
    private static final int ROUNDS = 4;

    private static final long GUESSES_PER_QUESTION = 1500;

    /** What building a geometry with clues costs. */
    private static final long WORK_PER_CELL = 2000;

    private final Goal goal;
    private final Goal steps;
    private final Symmetry symmetry;
    private final SplittableRandom random;
    private final Budget budget;
    private final Puzzle full;
    private final int size;

    Trimmer(Puzzle full, Goal goal, Symmetry symmetry, SplittableRandom random, Budget budget) {
        this.full = full;
        this.goal = goal;
        this.symmetry = symmetry;
        this.random = random;
        this.budget = budget;
        steps = Goal.upTo(goal.ceiling());
        size = full.geometry().size();
    }

    /** One attempt. */
    Optional<RatedPuzzle> trim() {
        CellSet some = CellSet.NONE;
        while (some.size() < fewestGivens()) {
            some = symmetry.complete(some.with(random.nextInt(size * size)), size);
        }
        Puzzle start = thinned(completed(full.withGivens(full.givens().only(some))));
        // With fewer clues it may yet grow harder, but on the usual grid a fresh start is the quicker way there.
        boolean promising = size < GridKind.USUAL.size() || rated(start).isPresent();
        return Optional.of(start)
                .filter(any -> promising)
                .flatMap(puzzle -> goal.ceiling() > Level.MEDIUM.ceiling()
                        ? withoutNeedlessClues(puzzle)
                        : Optional.of(withoutFilledClues(puzzle)))
                .flatMap(this::rated)
                .filter(made -> isSpread(made.puzzle()) && needsEachVariant(made.puzzle()));
    }

    /** A gentle puzzle has digits to start from, even where its clues could do without. */
    private int fewestGivens() {
        int percent = switch (Level.of(goal.ceiling())) {
            case EASY -> 22;
            case MEDIUM -> 10;
            case HARD, EXPERT, MASTER -> 0;
        };
        // With as many in a mix, some of its rules would have nothing left to do.
        return size * size * percent / 50 / (1 + Variant.allIn(full.geometry()).size());
    }

    private Puzzle completed(Puzzle start) {
        Worksheet sheet = new Worksheet(Position.start(start), () -> false, budget);
        CellSet given = start.givens().filled();
        while (!sheet.isFull() && !sheet.isSpent()) {
            Optional<Step> step = Catalogue.first(sheet, steps);
            if (step.isPresent()) {
                sheet.apply(step.get().conclusions());
                continue;
            }
            CellSet open = full.geometry().allCells().filter(cell -> !sheet.isFilled(CellSet.of(cell)));
            CellSet pair = symmetry.complete(CellSet.of(open.toArray()[random.nextInt(open.size())]), size);
            given = given.or(pair);
            pair.and(open)
                    .forEach(cell -> sheet.apply(
                            Conclusions.place(new Candidate(cell, full.givens().get(cell)))));
        }
        return start.withGivens(full.givens().only(given));
    }

    private Puzzle thinned(Puzzle start) {
        Puzzle puzzle = start;
        for (int cell : Chance.shuffled(
                start.givens().filled().filter(first -> first <= symmetry.partner(first, size)).stream()
                        .boxed()
                        .toList(),
                random)) {
            CellSet pair = symmetry.complete(CellSet.of(cell), size);
            Puzzle sparser = puzzle.withGivens(puzzle.givens().without(pair));
            if (sparser.givens().filled().size() >= fewestGivens()
                    && SudokuSolver.fills(sparser, pair, steps, budget)) {
                puzzle = sparser;
            }
        }
        return puzzle;
    }

    /** A clue whose cells are all given says nothing. */
    private Puzzle withoutFilledClues(Puzzle puzzle) {
        List<Clue> drawn = drawn(puzzle);
        return minus(
                puzzle, clue -> drawn.contains(clue) && puzzle.givens().filled().containsAll(clue.cellSet()));
    }

    /** Empty if some clue stays that only makes the puzzle easier. */
    private Optional<Puzzle> withoutNeedlessClues(Puzzle start) {
        Puzzle puzzle = start;
        for (int round = 0; round < ROUNDS && !budget.isSpent(); round++) {
            List<Clue> easing = new ArrayList<>();
            for (Clue clue : Chance.shuffled(drawn(puzzle), random)) {
                Puzzle barer = minus(puzzle, clue::equals);
                if (!hasSeveralSolutions(barer)) {
                    if (SudokuSolver.fills(barer, full.geometry().allCells(), steps, budget)) {
                        puzzle = barer;
                    } else {
                        easing.add(clue);
                    }
                }
            }
            Puzzle left = puzzle;
            Optional<Puzzle> barer = easing.stream()
                    .map(clue -> minus(left, clue::equals))
                    .filter(other -> !hasSeveralSolutions(other))
                    .findFirst();
            if (barer.isEmpty()) {
                return Optional.of(puzzle);
            }
            puzzle = thinned(completed(barer.get()));
        }
        return Optional.empty();
    }

    /** Clues on the grid reach at least two blocks in three. */
    private boolean isSpread(Puzzle puzzle) {
        List<Clue> clues = drawn(puzzle);
        long reached = clues.stream()
                .flatMap(clue -> clue.cells().stream())
                .map(puzzle.geometry()::blockOf)
                .distinct()
                .count();
        return clues.isEmpty() || (3 * reached > 2L * size && 2 * clues.size() >= size);
    }

    private boolean needsEachVariant(Puzzle puzzle) {
        Layout layout = full.geometry().layout();
        return Variant.allIn(full.geometry()).stream()
                .filter(variant -> variant != Variant.JIGSAW)
                .allMatch(variant ->
                        hasSeveralSolutions(minus(puzzle, clue -> Rules.variantOf(clue.rule(), layout) == variant)));
    }

    private boolean hasSeveralSolutions(Puzzle puzzle) {
        // Any solution but the known one will do.
        boolean[] other = {false};
        SudokuSolver.solutions(
                puzzle, 2, budget.withGuesses(GUESSES_PER_QUESTION), found -> other[0] |= !found.equals(full.givens()));
        return other[0];
    }

    private Optional<RatedPuzzle> rated(Puzzle puzzle) {
        return goal.accept(puzzle, full.givens(), SudokuSolver.rate(puzzle, goal.ceiling(), budget));
    }

    /** The clues that a puzzle of its kind may have more or fewer of. */
    private static List<Clue> drawn(Puzzle puzzle) {
        return puzzle.geometry().layout().clues().stream()
                .filter(clue -> !clue.cells().isEmpty() && !clue.rule().equals(Rules.EXTRA_REGION))
                .toList();
    }

    private Puzzle minus(Puzzle puzzle, Predicate<Clue> unwanted) {
        budget.spend(WORK_PER_CELL * size * size);
        return new Puzzle(puzzle.geometry().layout().minus(unwanted).geometry(), puzzle.givens());
    }
}
