package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Level;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.RatedPuzzle;
import sudoku.problemdomain.Symmetry;
import sudoku.testing.SatOracle;

class GameGeneratorTest {
    static Stream<Arguments> kinds() {
        return Geometry.CLASSIC_SIZES.stream()
                .flatMap(size -> GameGenerator.levels(size).stream().map(level -> Arguments.of(size, level)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aPuzzleHasOneSolutionAndTheLevelAskedFor(int size, Level level) {
        for (long seed = 0; seed < (size == 9 ? 6 : 1); seed++) {
            RatedPuzzle made = generate(size, level, Symmetry.HALF_TURN, seed);

            assertThat(SatOracle.count(made.puzzle(), 2)).isEqualTo(1);
            assertThat(made.level()).contains(level);
            assertThat(SudokuSolver.rate(made.puzzle(), Budget.STANDARD)).isEqualTo(made.rating());
        }
    }

    @ParameterizedTest
    @EnumSource(Symmetry.class)
    void easyPuzzlesAreGenerousAndKeepTheirSymmetry(Symmetry symmetry) {
        for (long seed = 0; seed < 30; seed++) {
            Puzzle puzzle = generate(9, Level.EASY, symmetry, seed).puzzle();

            assertThat(puzzle.givens().filled())
                    .hasSizeBetween(36, 45)
                    .allMatch(cell -> puzzle.isGiven(symmetry.partner(cell, 9)));
        }
    }

    @Test
    void aSeedDecidesThePuzzle() {
        assertThat(generate(9, Level.MEDIUM, Symmetry.NONE, 5))
                .isEqualTo(generate(9, Level.MEDIUM, Symmetry.NONE, 5))
                .isNotEqualTo(generate(9, Level.MEDIUM, Symmetry.NONE, 6));
    }

    @Test
    void aCancelledRequestGivesNothing() {
        assertThat(GameGenerator.generate(
                        Geometry.classic(9), Level.EASY, Symmetry.NONE, 1, Budget.STANDARD.cancelledWhen(() -> true)))
                .isEmpty();
    }

    private static RatedPuzzle generate(int size, Level level, Symmetry symmetry, long seed) {
        return GameGenerator.generate(Geometry.classic(size), level, symmetry, seed, Budget.STANDARD)
                .orElseThrow();
    }
}
