package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.SolutionCount;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.Puzzles;
import sudoku.testing.SatOracle;

class SudokuSolverTest {
    static Stream<Named<Geometry>> geometries() {
        return Stream.of(
                Named.of("4x4", Geometry.classic(4)),
                Named.of("6x6", Geometry.classic(6)),
                Named.of("8x8", Geometry.classic(8)),
                Named.of("9x9", Geometry.classic(9)),
                Named.of("12x12", Geometry.classic(12)),
                Named.of("16x16", Geometry.classic(16)),
                Named.of("diagonal", Geometry.classic(9).plus(Rules.DIAGONALS)),
                Named.of("jigsaw", Puzzles.jigsaw()),
                Named.of("6x6 killer", Puzzles.killer(6, new SplittableRandom(1))),
                Named.of("9x9 killer", Puzzles.killer(9, new SplittableRandom(2))));
    }

    @ParameterizedTest
    @MethodSource("geometries")
    void countsAgreeWithASatSolver(Geometry geometry) {
        SplittableRandom random = new SplittableRandom(geometry.size());
        Set<Long> counts = new HashSet<>();
        for (int round = 0; round < (geometry.size() > 9 ? 12 : 45); round++) {
            Grid full = Puzzles.full(geometry, random);
            double kept = random.nextDouble(Cage.in(geometry.layout()).isEmpty() ? 0.3 : 0, 0.75);
            Grid givens = Grid.of(geometry.size(), cell -> random.nextDouble() < kept ? full.get(cell) : 0);
            if (round % 3 == 0) {
                givens = givens.with(random.nextInt(geometry.cellCount()), 1 + random.nextInt(geometry.size()));
            }
            Puzzle puzzle = new Puzzle(geometry, givens);
            Set<Grid> found = new HashSet<>();

            SolutionCount counted = SudokuSolver.solutions(puzzle, 6, Budget.standard(), found::add);

            assertThat(counted.count()).as("%s", givens).isEqualTo(SatOracle.count(puzzle, 6));
            assertThat(found).hasSize((int) counted.count()).allMatch(puzzle::isSolvedBy);
            counts.add(Math.min(2, counted.count()));
        }
        assertThat(counts).contains(0L, 1L);
    }

    @Test
    void thereAre288GridsOfSizeFour() {
        SolutionCount counted =
                SudokuSolver.solutions(Puzzles.blank(Geometry.classic(4)), 1000, Budget.standard(), grid -> {});

        assertThat(counted).isEqualTo(new SolutionCount(288, SolutionCount.Stop.ALL_FOUND));
    }

    @Test
    void duplicateGivensHaveNoSolution() {
        assertThat(SudokuSolver.solve(Puzzles.of("11" + ".".repeat(79)), Budget.standard()))
                .isEqualTo(new Verdict.None());
    }

    @Test
    void aFullButWrongGridHasNoSolution() {
        Grid full = Puzzles.solution(Puzzles.game(Puzzles.EASY));
        Puzzle swapped =
                new Puzzle(Geometry.classic(9), full.with(0, full.get(1)).with(1, full.get(0)));

        assertThat(SudokuSolver.solve(swapped, Budget.standard())).isEqualTo(new Verdict.None());
    }

    @Test
    void fiveDigitsForFourCellsAreRefutedWithinASmallBudget() {
        // Rows 2 to 4 have 1 to 5 outside the first box, so in that box the five fit only in row 1.
        Grid givens = Grid.empty(16);
        for (int row = 1; row <= 3; row++) {
            for (int digit = 1; digit <= 5; digit++) {
                int slot = ((row - 1) * 4 + digit - 1) % 12;
                givens = givens.with(row * 16 + 4 + slot, digit);
            }
        }
        Puzzle puzzle = new Puzzle(Geometry.classic(16), givens);

        assertThat(puzzle.conflicts(givens)).isEmpty();
        assertThat(SudokuSolver.solve(puzzle, Budget.standard().withGuesses(20_000)))
                .isEqualTo(new Verdict.None());
    }

    @Test
    void runningOutOrBeingCancelledIsNeverNoSolution() {
        Puzzle empty = Puzzles.blank(Geometry.classic(9));

        assertThat(SudokuSolver.solve(empty, Budget.standard().withGuesses(3))).isEqualTo(new Verdict.Unknown());
        assertThat(SudokuSolver.solve(empty, Budget.standard(() -> true))).isEqualTo(new Verdict.Unknown());
    }

    @Test
    void logicStopsWhenItIsStuck() {
        SolutionPath path = SudokuSolver.path(Position.start(Puzzles.of("12" + ".".repeat(14))), Budget.standard());

        assertThat(path.solved()).isFalse();
    }
}
