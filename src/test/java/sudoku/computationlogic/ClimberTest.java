package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.testing.SatOracle;

/** Rating ranges and patterns, through the generator's own doors. */
class ClimberTest {
    /** Twenty cells, symmetric under a half turn. */
    private static final CellSet SPARSE =
            Symmetry.HALF_TURN.complete(CellSet.of(0, 5, 10, 16, 21, 24, 29, 31, 35, 37), 9);

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 9, 1.7",
        "CLASSIC, 9, 7.5-8.5",
        "CLASSIC, 9, 8.5-9",
        "CLASSIC, 9, 8.9-12",
        "CLASSIC, 12, 4-4.5",
        "DIAGONAL, 8, 8.5-9",
        "JIGSAW, 7, 7.5-9",
        "KILLER, 9, 1.5-2",
        "KILLER, 6, 3-3.9"
    })
    void aPuzzleIsRatedWithinItsRangeAndKeepsItsSymmetry(Variant variant, int size, String text) {
        GridKind kind = new GridKind(variant, size);
        RatingRange range = RatingRange.parse(text).orElseThrow();
        RatedPuzzle made = proved(GameGenerator.generate(kind, range, Symmetry.MIRROR, 1, Budget.standard()));
        CellSet given = made.puzzle().givens().filled();
        List<CellSet> cages = Cage.in(made.puzzle().geometry().layout()).stream()
                .map(Cage::cells)
                .toList();

        assertThat(made.rating().orElseThrow().tenths())
                .isBetween(range.low(), Math.min(range.high(), RatingRange.HIGHEST));
        assertThat(GridKind.of(made.puzzle().geometry())).isEqualTo(kind);
        assertThat(Symmetry.MIRROR.image(given, size)).isEqualTo(given);
        assertThat(cages).allMatch(cage -> cage.isConnected(size) && cages.contains(Symmetry.MIRROR.image(cage, size)));
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "DIAGONAL", "JIGSAW", "KILLER", "ODD_EVEN", "ANTI_KING"})
    void theGivensLieExactlyInASparsePattern(Variant variant) {
        GridKind kind = new GridKind(variant, 9);
        Generated result =
                GameGenerator.generate(kind, SPARSE, Goal.ANY_LEVEL, Symmetry.HALF_TURN, 1, Budget.standard());

        assertThat(proved(result).puzzle().givens().filled()).isEqualTo(SPARSE);
        assertThat(GridKind.of(proved(result).puzzle().geometry())).isEqualTo(kind);
        assertThat(GameGenerator.generate(kind, SPARSE, Goal.ANY_LEVEL, Symmetry.HALF_TURN, 1, Budget.standard()))
                .isEqualTo(result);
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aPatternIsFilledAtEachLevel(Level level) {
        CellSet pattern = Puzzles.of(Puzzles.EASY).givens().filled();
        RatedPuzzle made =
                proved(GameGenerator.fill(Geometry.classic(9), pattern, Goal.of(level), 1, Budget.standard()));

        assertThat(made.puzzle().givens().filled()).isEqualTo(pattern);
        assertThat(made.level()).contains(level);
    }

    @Test
    void aPatternKeepsToTheRulesThatWereDrawn() {
        Geometry drawn =
                Geometry.classic(9).plus(Rules.DIAGONALS).plus(List.of(new Cage(CellSet.of(0, 1, 9), 7).clue()));

        assertThat(proved(GameGenerator.fill(drawn, SPARSE, Goal.ANY_LEVEL, 1, Budget.standard()))
                        .puzzle()
                        .geometry())
                .isEqualTo(drawn);
    }

    @Test
    void whatCannotBeIsRefusedWithoutASearch() {
        Geometry nine = Geometry.classic(9);
        CellSet belowTwoRows = nine.allCells().filter(cell -> cell >= 18);
        Budget budget = Budget.standard();

        assertThat(cause(GameGenerator.fill(nine, CellSet.where(16, any -> true), Goal.ANY_LEVEL, 1, budget)))
                .contains("fewer than 17");
        assertThat(cause(GameGenerator.fill(nine, belowTwoRows, Goal.ANY_LEVEL, 1, budget)))
                .contains("Rows 1 and 2");
        assertThat(cause(GameGenerator.fill(nine, nine.allCells(), Goal.ANY_LEVEL, 1, budget)))
                .contains("no cell blank");
        assertThat(cause(GameGenerator.generate(GridKind.USUAL, new RatingRange(91, 99), Symmetry.NONE, 1, budget)))
                .contains("1.0 to 9.0");
        assertThat(cause(GameGenerator.generate(GridKind.USUAL, new RatingRange(13, 14), Symmetry.NONE, 1, budget)))
                .contains("1.2 and 1.5");
        assertThat(budget.spent()).isZero();
    }

    @Test
    void emptyLinesThatCannotChangePlacesAreNoObstacle() {
        Geometry nine = Geometry.classic(9);

        assertThat(Obstacles.to(nine, nine.allCells().filter(cell -> cell / 9 != 2 && cell / 9 != 3)))
                .isEmpty();
        assertThat(Obstacles.to(nine.plus(Rules.DIAGONALS), nine.allCells().filter(cell -> cell >= 18)))
                .isEmpty();
    }

    @Test
    void aSearchThatGivesUpSaysHowNearItCame() {
        Geometry nine = Geometry.classic(9);
        Budget brief = Budget.of(Budget.SECOND / 50, () -> false);

        assertThat(cause(GameGenerator.fill(nine, nine.allCells().without(0), Goal.of(Level.HARD), 1, brief)))
                .contains("rated 1.0");
        assertThat(GameGenerator.generate(
                                GridKind.USUAL, RatingRange.MASTER, Symmetry.NONE, 1, Budget.standard(() -> true))
                        .made())
                .isEmpty();
    }

    private static RatedPuzzle proved(Generated result) {
        RatedPuzzle made = result.made().orElseThrow();
        assertThat(SatOracle.count(made.puzzle(), 2)).isEqualTo(1);
        assertThat(SudokuSolver.assess(made.puzzle(), Budget.standard())).isEqualTo(made);
        return made;
    }

    private static String cause(Generated result) {
        return English.WORDING.text(((Generated.Missed) result).why().message());
    }
}
