package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.PlainRules;
import sudoku.testing.Puzzles;

class TrimmerTest {
    static Stream<Arguments> orders() {
        Stream<GridKind> mixes = Stream.of(
                new GridKind(List.of(Variant.THERMO, Variant.ARROW, Variant.KROPKI), 9),
                new GridKind(List.of(Variant.KILLER, Variant.JIGSAW, Variant.RENBAN), 6),
                new GridKind(List.of(Variant.ANTI_KNIGHT, Variant.ANTI_KING), 9));
        return Stream.concat(
                Stream.concat(GridKind.unmixed().stream(), mixes)
                        .filter(kind -> Stream.of(Variant.CLASSIC, Variant.KILLER, Variant.JIGSAW, Variant.DIAGONAL)
                                .noneMatch(kind::is))
                        .flatMap(kind -> Stream.of(Level.EASY, kind.size() == 6 ? Level.MEDIUM : Level.HARD)
                                .map(level -> Arguments.of(kind, level))),
                Stream.of(Arguments.of(new GridKind(Variant.ANTI_KNIGHT, 9), Level.EXPERT)));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void aPuzzleHasItsLevelAndNeedsItsRules(GridKind kind, Level level) {
        RatedPuzzle made =
                GameGenerator.generate(kind, level, 1, Budget.standard()).orElseThrow();
        Puzzle puzzle = made.puzzle();
        Layout layout = puzzle.geometry().layout();
        Grid solution = made.solution().orElseThrow();

        assertThat(GridKind.of(puzzle.geometry())).isEqualTo(kind);
        assertThat(SudokuSolver.solve(puzzle, Budget.standard())).isEqualTo(new Verdict.Unique(solution));
        assertThat(PlainRules.areKept(layout, solution)).isTrue();
        assertThat(SudokuSolver.rate(puzzle, Budget.standard()).map(Rating::level))
                .contains(level);
        assertThat(Symmetry.HALF_TURN.image(puzzle.givens().filled(), kind.size()))
                .isEqualTo(puzzle.givens().filled());
        assertThat(layout.rules())
                .noneMatch(rule -> isUniqueWithout(
                        puzzle, clue -> Rules.variantOf(clue.rule(), layout) == Rules.variantOf(rule, layout)));
        assertThat(layout.clues().stream()
                        .filter(clue -> clue.rule().gesture() == Gesture.PATH)
                        .flatMap(clue -> clue.cells().stream()))
                .doesNotHaveDuplicates();
        if (level == Level.HARD && !kind.is(Variant.WINDOKU)) {
            assertThat(layout.clues()).noneMatch(clue -> isUniqueWithout(puzzle, clue::equals));
        }

        SolutionPath path = SudokuSolver.path(Position.start(puzzle), Budget.standard());
        List<Position> positions = path.positions();
        assertThat(path.solved()).isTrue();
        IntStream.range(0, path.steps().size())
                .forEach(index -> StepsTest.assertSound(path.steps().get(index), positions.get(index), solution, true));
    }

    @Test
    void aKindThatIsNotGeneratedGivesWayToTheNearestThatIs() {
        assertThat(new GridKind(List.of(Variant.PALINDROME, Variant.ANTI_KING, Variant.ARROW), 7).offered())
                .isEqualTo(new GridKind(List.of(Variant.ANTI_KING, Variant.ARROW), 9));
        assertThat(new GridKind(List.of(Variant.KROPKI, Variant.NON_CONSECUTIVE), 9).sizes())
                .isEmpty();
        assertThat(new GridKind(Variant.CLONE, 6).offered()).isEqualTo(new GridKind(Variant.CLASSIC, 6));
    }

    private static boolean isUniqueWithout(Puzzle puzzle, Predicate<Clue> gone) {
        return Puzzles.isUnique(
                new Puzzle(puzzle.geometry().layout().minus(gone).geometry(), puzzle.givens()));
    }
}
