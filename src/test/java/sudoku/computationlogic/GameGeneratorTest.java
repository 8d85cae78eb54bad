package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;
import sudoku.testing.SatOracle;

class GameGeneratorTest {
    static Stream<Arguments> kinds() {
        return Stream.of(Variant.CLASSIC, Variant.DIAGONAL, Variant.JIGSAW, Variant.KILLER)
                .flatMap(variant -> GridKind.sizes(variant).stream().map(size -> new GridKind(variant, size)))
                .flatMap(kind -> GameGenerator.levels(kind).stream().map(level -> Arguments.of(kind, level)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aPuzzleHasOneSolutionAndTheLevelAskedFor(GridKind kind, Level level) {
        for (long seed = 0; seed < (kind.equals(GridKind.USUAL) ? 6 : 1); seed++) {
            RatedPuzzle made =
                    GameGenerator.generate(kind, level, seed, Budget.standard()).orElseThrow();
            Geometry geometry = made.puzzle().geometry();

            assertThat(GridKind.of(geometry)).isEqualTo(kind);
            assertThat(geometry.houses())
                    .filteredOn(House::isBlock)
                    .allMatch(block -> block.cells().isConnected(kind.size()));
            assertThat(Cage.in(geometry.layout()))
                    .allMatch(cage -> cage.cells().isConnected(kind.size())
                            && cage.cells().size() >= 2
                            && cage.cells().size() <= 5);
            assertThat(made.puzzle().givens().filled().isEmpty())
                    .isEqualTo(kind.variant() == Variant.KILLER && level != Level.EASY);

            assertThat(SatOracle.count(made.puzzle(), 2)).isEqualTo(1);
            assertThat(made.level()).contains(level);
            assertThat(SudokuSolver.rate(made.puzzle(), Budget.standard())).isEqualTo(made.rating());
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

    @ParameterizedTest
    @EnumSource(names = {"HALF_TURN", "MIRROR"})
    void theImageOfEachCageIsACage(Symmetry symmetry) {
        for (int size : GridKind.sizes(Variant.KILLER)) {
            GridKind kind = new GridKind(Variant.KILLER, size);
            for (Level level : GameGenerator.levels(kind)) {
                Puzzle puzzle = GameGenerator.generate(
                                kind, Goal.of(level), Optional.of(symmetry), 1, Budget.standard())
                        .orElseThrow()
                        .puzzle();
                List<CellSet> cages = Cage.in(puzzle.geometry().layout()).stream()
                        .map(Cage::cells)
                        .toList();

                assertThat(cages).allMatch(cage -> cages.contains(symmetry.image(cage, size)));
                assertThat(symmetry.image(puzzle.givens().filled(), size))
                        .isEqualTo(puzzle.givens().filled());
                assertThat(Puzzles.isUnique(puzzle)).isTrue();
            }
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
        assertThat(GameGenerator.generate(GridKind.USUAL, Level.EASY, 1, Budget.standard(() -> true)))
                .isEmpty();
    }

    private static RatedPuzzle generate(int size, Level level, Symmetry symmetry, long seed) {
        return GameGenerator.generate(
                        new GridKind(Variant.CLASSIC, size),
                        Goal.of(level),
                        Optional.of(symmetry),
                        seed,
                        Budget.standard())
                .orElseThrow();
    }
}
