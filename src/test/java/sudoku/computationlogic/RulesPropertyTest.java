package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.PlainRules;
import sudoku.testing.RandomClues;
import sudoku.testing.SatOracle;

/** Holds every rule, alone and in mixes, against {@link PlainRules}. */
class RulesPropertyTest {
    private static final List<Grid> SMALL_GRIDS = SudokuSolver.list(
                    new Puzzle(Geometry.classic(4), Grid.empty(4)), 1000, Budget.standard())
            .orElseThrow();

    static List<Rule> rules() {
        return Rules.all();
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theSearchAndTheBoardAcceptExactlyTheGridsThatKeepIt(Rule rule) {
        SplittableRandom random = new SplittableRandom(rule.id().hashCode());
        RandomClues clues = new RandomClues(4, random);
        int refused = 0;
        for (int round = 0; round < 12; round++) {
            // The second rule finds the corner cases, such as a dot that excuses its cells from a negative rule.
            Layout layout = clues.plus(
                    clues.plus(clues.plus(Layout.usual(4), rule), rule), round % 2 == 0 ? rule : any(random));
            Puzzle puzzle = new Puzzle(layout.geometry(), Grid.empty(4));
            List<PlainRules.Demand> demands = PlainRules.of(layout);
            List<Grid> kept = SMALL_GRIDS.stream()
                    .filter(grid -> demands.stream().allMatch(demand -> demand.isMetBy(grid)))
                    .toList();

            assertThat(SudokuSolver.list(puzzle, 1000, Budget.standard()).orElseThrow())
                    .as("%s", layout.clues())
                    .containsExactlyInAnyOrderElementsOf(kept);
            assertThat(SMALL_GRIDS.stream()
                            .filter(grid -> puzzle.conflicts(grid).isEmpty()))
                    .as("%s", layout.clues())
                    .containsExactlyElementsOf(kept);
            refused += SMALL_GRIDS.size() - kept.size();
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aSatSolverCountsTheSameSolutionsInAMix(Rule rule) {
        SplittableRandom random = new SplittableRandom(rule.id().hashCode());
        Puzzle full = mixed(rule, 6, 2, random);
        for (int givens : List.of(3, 8)) {
            Puzzle puzzle = dug(full, givens, random);

            assertThat(SudokuSolver.list(puzzle, 40, Budget.standard()).orElseThrow())
                    .as("%s", puzzle.geometry().layout().clues())
                    .hasSize(SatOracle.count(puzzle, 40));
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void noStepIsFalseInAMixAndEachCanBeSaid(Rule rule) {
        SplittableRandom random = new SplittableRandom(rule.id().hashCode());
        int steps = 0;
        for (int size : List.of(6, 9)) {
            Puzzle full = mixed(rule, size, size / 2, random);
            Position position = Position.start(dug(full, size * size / 8, random));
            for (int round = 0; round < 12 && !position.digits().isFull(); round++) {
                List<Step> found = SudokuSolver.steps(position, Goal.upTo(Level.EXPERT.ceiling()), Budget.standard());
                for (Step step : found) {
                    StepsTest.assertSound(step, position, full.givens(), steps++ % 10 == 0);
                }
                for (Step step : found.subList(0, Math.min(found.size(), 2 * size))) {
                    position = position.after(step.conclusions());
                }
                int open = position.digits().cellsWith(0).first();
                position = open < 0
                        ? position
                        : position.after(Conclusions.place(
                                new Candidate(open, full.givens().get(open))));
            }
        }
        assertThat(steps).isPositive();
    }

    /** A full grid with some true clues of a rule, and of two others. */
    private static Puzzle mixed(Rule rule, int size, int each, SplittableRandom random) {
        Layout ruled = Layout.usual(size).plus(rule.gesture() == Gesture.SWITCH ? List.of(Clue.of(rule)) : List.of());
        Optional<Grid> keeping = GameGenerator.fullGrid(ruled.geometry(), random.nextLong(), Budget.standard());
        // Some rules allow no small grid.
        Layout layout = keeping.isPresent() ? ruled : Layout.usual(size);
        Grid grid = keeping.orElseGet(() -> GameGenerator.fullGrid(Geometry.classic(size), 1, Budget.standard())
                .orElseThrow());
        RandomClues clues = new RandomClues(size, random);
        for (Rule next : List.of(rule, any(random), any(random))) {
            for (int count = 0; count < each; count++) {
                layout = clues.plusTrue(layout, next, grid);
            }
        }
        return new Puzzle(layout.geometry(), grid);
    }

    private static Puzzle dug(Puzzle full, int givens, SplittableRandom random) {
        return full.withGivens(full.givens()
                .only(CellSet.of(
                        random.ints(givens, 0, full.geometry().cellCount()).toArray())));
    }

    private static Rule any(SplittableRandom random) {
        return Rules.all().get(random.nextInt(Rules.all().size()));
    }
}
