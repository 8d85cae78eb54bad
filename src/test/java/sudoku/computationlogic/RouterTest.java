package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Route;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Aids;
import sudoku.testing.English;

class RouterTest {
    static Stream<Arguments> puzzles() {
        return Stream.of(Variant.CLASSIC, Variant.DIAGONAL, Variant.JIGSAW, Variant.KILLER)
                .flatMap(variant -> Stream.of(Level.HARD, variant == Variant.KILLER ? Level.EXPERT : Level.MASTER)
                        .map(level -> Arguments.of(variant, level)));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void everyRemovalIsUsedAndNoneComesWhileACellHasOneCandidate(Variant variant, Level level) {
        int removals = 0;
        int unused = 0;
        for (long seed = 0; seed < 3; seed++) {
            SolutionPath path = SudokuSolver.path(start(variant, level, seed), Budget.standard());
            List<Position> positions = path.positions();
            assertThat(path.solved()).isTrue();
            for (int index = 0; index < path.steps().size(); index++) {
                Step step = path.steps().get(index);
                Position position = positions.get(index);
                // The last cell of a cage is as plain as a single.
                if (!step.technique().isSingle()
                        && (step.conclusions().placements().isEmpty()
                                || step.rating().level() != Level.EASY)) {
                    assertThat(position.geometry().allCells())
                            .noneMatch(cell -> position.candidates(cell).size() == 1);
                }
                if (step.conclusions().placements().isEmpty()) {
                    removals++;
                    unused += isUsedBeforeTheNextDigit(path, positions, index) ? 0 : 1;
                }
            }
        }
        assertThat(unused).as("of %d", removals).isZero();
    }

    /** The router's pruning, and the candidates that a hint shows, are only as good as the premises. */
    @ParameterizedTest
    @MethodSource("puzzles")
    void aStepHoldsWithNoRemovalButThoseAmongItsPremises(Variant variant, Level level) {
        SolutionPath path = SudokuSolver.ratingPath(start(variant, level, 5), Budget.standard());
        List<Position> positions = path.positions();
        for (int index = 0; index < path.steps().size(); index++) {
            Step step = path.steps().get(index);
            Position position = positions.get(index);
            Position bare = new Position(
                    position.puzzle(),
                    position.digits(),
                    position.removed().stream()
                            .filter(gone -> restsOn(step, position, gone))
                            .toList());
            assertThat(English.WORDING.paragraph(step.explain(bare).messages()))
                    .isEqualTo(English.WORDING.paragraph(step.explain(position).messages()));
            if (step.conclusions().placements().isEmpty()) {
                assertThat(SudokuSolver.steps(bare, step.technique(), Budget.standard()))
                        .as("%s in %s", step.rating(), position.digits())
                        .anyMatch(found -> step.conclusions().removals().stream()
                                .anyMatch(gone -> found.conclusions().rulesOut(gone, bare.geometry())));
            }
        }
    }

    @Test
    void aPathIsShorterThanARatingsAndNoHarder() {
        for (long seed = 0; seed < 10; seed++) {
            Position start = start(Variant.CLASSIC, Level.MASTER, seed);
            List<Step> coached = SudokuSolver.path(start, Budget.standard()).steps();
            List<Step> rated = SudokuSolver.ratingPath(start, Budget.standard()).steps();
            assertThat(coached).hasSizeLessThanOrEqualTo(rated.size());
            assertThat(hardest(coached)).isLessThanOrEqualTo(hardest(rated));
        }
    }

    @Test
    void aHardKillerSoonHasItsFirstDigit() {
        for (long seed = 0; seed < 5; seed++) {
            Route route = SudokuSolver.route(start(Variant.KILLER, Level.HARD, seed), Approach.USUAL, Budget.standard())
                    .orElseThrow();
            assertThat(route.destination()).isPresent();
            assertThat(route.steps()).hasSizeLessThanOrEqualTo(4);
        }
    }

    @Test
    void aCellThatSeesEveryPlaceOfADigitNeedsNoChain() throws FormatException {
        Position start = PuzzleReader.ofText(
                        "3x3k:zzzc,______b____ca__a____________b__a__aaaaacaafbd_aba_aaaaacaaaa_a_a_aaa__a_____c____aa_a,18_29_6_17_5_30_18o9_9a28_6a16c29_14d9e6_12c20d23a25c13f23a21b19h",
                        Aids.USUAL)
                .next()
                .orElseThrow()
                .position();
        assertThat(SudokuSolver.ratingPath(start, Budget.standard()).steps())
                .extracting(Step::technique)
                .contains(Technique.COMMON_PEER)
                .doesNotContain(Technique.GROUPED_AIC);
    }

    @Test
    void aTechniqueThatIsSwitchedOffIsDoneWithout() {
        Position start =
                Position.start(PuzzleBank.puzzles(Technique.UNIQUE_RECTANGLE).get(0));
        Set<Technique> others = Stream.of(Technique.values())
                .filter(technique -> !technique.assumesUniqueness())
                .collect(Collectors.toSet());
        SolutionPath path = SudokuSolver.path(start, Approach.using(others), Budget.standard());
        assertThat(path.solved()).isTrue();
        assertThat(path.steps()).extracting(Step::technique).isSubsetOf(others);
    }

    private static boolean isUsedBeforeTheNextDigit(SolutionPath path, List<Position> positions, int index) {
        for (int later = index + 1;
                path.steps().get(later - 1).conclusions().placements().isEmpty();
                later++) {
            for (Candidate gone : path.steps().get(index).conclusions().removals()) {
                if (restsOn(path.steps().get(later), positions.get(later), gone)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean restsOn(Step step, Position position, Candidate gone) {
        return step.explain(position).marks(Mark.Premise.class).stream()
                .anyMatch(premise ->
                        premise.cell() == gone.cell() && premise.absent().contains(gone.digit()));
    }

    private static int hardest(List<Step> steps) {
        return steps.stream().mapToInt(step -> step.rating().tenths()).max().orElseThrow();
    }

    private static Position start(Variant variant, Level level, long seed) {
        return Position.start(GameGenerator.generate(new GridKind(variant, 9), level, seed, Budget.standard())
                .orElseThrow()
                .puzzle());
    }
}
