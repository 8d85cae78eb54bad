package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.coaching.Coach;
import sudoku.computationlogic.coaching.Reviewer;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;

/** Every search ends when its budget does, and what is plainly impossible is seen to be so with very little of one. */
class BudgetTest {
    private static final long LITTLE = Budget.SECOND / 20;

    static Stream<Named<Consumer<Budget>>> endlessWork() {
        Puzzle open = Puzzles.blank(Geometry.classic(16));
        Puzzle caged = Puzzles.blank(halfRowCages(0));
        SudokuGame game = SudokuGame.start(
                new UUID(0, 1),
                new RatedPuzzle(caged, Optional.empty(), Optional.empty()),
                new Origin.Entered(),
                Instant.EPOCH);
        SudokuGame begun = IntStream.range(0, 16)
                .boxed()
                .reduce(
                        game,
                        (some, cell) -> GameLogic.enter(some, CellSet.of(cell), cell + 1, true),
                        (one, other) -> one);
        Puzzle clashing = caged.withGivens(begun.digits());
        return Stream.of(
                Named.of("counting", budget -> SudokuSolver.solutions(open, Long.MAX_VALUE, budget, found -> {})),
                Named.of(
                        "counting among cages",
                        budget -> SudokuSolver.solutions(caged, Long.MAX_VALUE, budget, found -> {})),
                Named.of("a path", budget -> SudokuSolver.path(Position.start(caged), budget)),
                Named.of("a hint", budget -> Coach.advise(begun, Approach.USUAL, budget)),
                Named.of("a review", budget -> Reviewer.review(begun, Approach.USUAL, budget)),
                Named.of("typos", budget -> TypoFinder.diagnose(clashing, budget)),
                Named.of(
                        "a rare technique",
                        budget -> GameGenerator.generate(
                                new GridKind(Variant.CLASSIC, 16),
                                GameGenerator.goal(Technique.NESTED_FORCING_CHAIN),
                                Optional.empty(),
                                1,
                                budget)),
                Named.of(
                        "a rare killer",
                        budget -> GameGenerator.generate(
                                new GridKind(Variant.KILLER, 9),
                                GameGenerator.goal(Technique.JELLYFISH),
                                Optional.empty(),
                                1,
                                budget)));
    }

    @ParameterizedTest
    @MethodSource("endlessWork")
    void workEndsWithItsBudget(Consumer<Budget> work) {
        Budget budget = Budget.of(LITTLE, () -> false);
        work.accept(budget);

        assertThat(budget.spent()).isBetween(LITTLE, 2 * LITTLE);
    }

    @ParameterizedTest
    @MethodSource("endlessWork")
    void workEndsSoonAfterACancel(Consumer<Budget> work) {
        AtomicInteger polls = new AtomicInteger();
        Budget budget = Budget.standard(() -> polls.incrementAndGet() > 20);
        work.accept(budget);

        assertThat(budget.spent()).isLessThan(LITTLE);
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void noFinderOverrunsItsBudgetOnTheLargestGrid(Technique technique) {
        Budget budget = Budget.of(LITTLE / 10, () -> false);
        SudokuSolver.steps(Position.start(Puzzles.blank(halfRowCages(0))), technique, budget);

        assertThat(budget.spent()).isLessThan(LITTLE);
    }

    /** Two boxes trade a cell of one column, so the top band's leftovers would have to repeat a digit in that column. */
    @ParameterizedTest
    @ValueSource(ints = {6, 8, 9, 12, 16})
    void aJigsawWhoseLeftoversCannotMatchHasNoSolution(int size) {
        Layout boxes = Layout.usual(size);
        int above = (boxes.boxHeight().orElseThrow() - 1) * size;
        List<Integer> blocks = new ArrayList<>(boxes.blocks());
        Collections.swap(blocks, above, above + size);

        assertThat(SudokuSolver.solve(
                        Puzzles.blank(boxes.withBlocks(blocks).geometry()), Budget.of(LITTLE, () -> false)))
                .isEqualTo(new Verdict.None());
    }

    @Test
    void aKillerWithOneMistypedSumHasNoSolution() {
        assertThat(SudokuSolver.solve(Puzzles.blank(halfRowCages(1)), Budget.standard()))
                .isEqualTo(new Verdict.None());
    }

    @Test
    void aCancelReachesTheCheckThatAReaderAsksFor() {
        Puzzle puzzle = Puzzles.of(Puzzles.HARD);
        Budget cancelled = Budget.standard(() -> true).renewed();

        assertThat(SudokuSolver.isUnique(puzzle, Budget.standard())).isTrue();
        assertThat(SudokuSolver.isUnique(puzzle, cancelled)).isFalse();
        assertThat(cancelled.spent()).isZero();
    }

    @Test
    void aTechniqueThatAGridHardlyEverNeedsIsGivenUpOnEarly() {
        Budget budget = Budget.standard();

        assertThat(GameGenerator.generate(
                        new GridKind(Variant.CLASSIC, 16),
                        GameGenerator.goal(Technique.NESTED_FORCING_CHAIN),
                        Optional.empty(),
                        1,
                        budget))
                .isEmpty();
        assertThat(budget.spent()).isLessThan(5 * Budget.SECOND);
    }

    @Test
    void aTechniqueThatIsQuickToDigForIsGivenMoreWork() {
        Budget budget = Budget.standard();

        assertThat(GameGenerator.generate(
                        new GridKind(Variant.CLASSIC, 16),
                        GameGenerator.goal(Technique.SWORDFISH),
                        Optional.empty(),
                        new SplittableRandom(1).nextLong(),
                        budget))
                .isPresent();
        assertThat(budget.spent()).isGreaterThan(5 * Budget.SECOND);
    }

    /** Cages of eight cells that make 68, which has the most combinations of any sum. The last is out by an error. */
    private static Geometry halfRowCages(int error) {
        return Geometry.classic(16)
                .plus(IntStream.range(0, 32)
                        .mapToObj(cage -> new Cage(
                                        CellSet.where(256, cell -> cell / 8 == cage), cage == 31 ? 68 + error : 68)
                                .clue())
                        .toList());
    }
}
