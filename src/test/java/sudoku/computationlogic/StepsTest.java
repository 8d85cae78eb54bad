package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.problemdomain.Budget;
import sudoku.problemdomain.Conclusions;
import sudoku.problemdomain.Explanation;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Position;
import sudoku.problemdomain.Puzzle;
import sudoku.problemdomain.SolutionPath;
import sudoku.problemdomain.Step;
import sudoku.problemdomain.Technique;
import sudoku.testing.Puzzles;
import sudoku.wording.Wording;

class StepsTest {
    static Stream<Named<Geometry>> geometries() {
        return SudokuSolverTest.geometries().filter(named -> named.getPayload().size() <= 9);
    }

    @ParameterizedTest
    @MethodSource("geometries")
    void everyStepMakesProgressAgreesWithTheSolutionAndCanBeSaid(Geometry geometry) {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 6; round++) {
            Puzzle puzzle = Puzzles.minimal(geometry, random);
            Grid solution =
                    SudokuSolver.solve(puzzle, Budget.STANDARD).anySolution().orElseThrow();
            SolutionPath path = SudokuSolver.path(Position.start(puzzle), Budget.STANDARD);
            List<Position> positions = path.positions();
            for (int index = 0; index < path.steps().size(); index++) {
                assertSound(path.steps().get(index), positions.get(index), solution);
            }
            assertThat(positions.get(positions.size() - 1).digits().equals(solution))
                    .isEqualTo(path.solved());
        }
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void eachTechniqueFiresAndIsSound(Technique technique) {
        SplittableRandom random = new SplittableRandom(4);
        int seen = 0;
        for (int round = 0; round < 400 && seen < 5; round++) {
            Puzzle puzzle = Puzzles.minimal(Geometry.classic(9), random);
            Grid solution =
                    SudokuSolver.solve(puzzle, Budget.STANDARD).anySolution().orElseThrow();
            for (Position position :
                    SudokuSolver.path(Position.start(puzzle), Budget.STANDARD).positions()) {
                for (Step step : SudokuSolver.steps(position, technique)) {
                    assertThat(step.technique()).isEqualTo(technique);
                    assertSound(step, position, solution);
                    seen++;
                }
            }
        }
        assertThat(seen).isPositive();
        assertThat(Wording.text(technique.title())).isNotBlank();
        assertThat(Wording.text("idea." + technique.id())).isNotBlank();
    }

    @Test
    void ofEqualStepsTheNearestIsOffered() {
        Puzzle puzzle = Puzzles.of(".234" + "3412" + "2143" + "432.");

        assertThat(SudokuSolver.nextStep(Position.start(puzzle), 1)
                        .orElseThrow()
                        .conclusions()
                        .cells())
                .containsExactly(0);
        assertThat(SudokuSolver.nextStep(Position.start(puzzle), 14)
                        .orElseThrow()
                        .conclusions()
                        .cells())
                .containsExactly(15);
    }

    @Test
    void aStepIsSaidInPlainWords() {
        Position position = Position.start(Puzzles.of("12.4" + ".".repeat(12)));

        assertThat(Wording.paragraph(SudokuSolver.nextStep(position, 0)
                        .orElseThrow()
                        .explain(position)
                        .messages()))
                .isEqualTo(
                        "Row 1 has one empty cell left, and only the 3 is missing. So the 3 goes in row 1, column 3.");
    }

    private static void assertSound(Step step, Position position, Grid solution) {
        Conclusions conclusions = step.conclusions();
        assertThat(conclusions.cells()).isNotEmpty();
        assertThat(conclusions.placements())
                .allMatch(placed -> solution.get(placed.cell()) == placed.digit()
                        && position.digits().get(placed.cell()) == 0);
        assertThat(conclusions.removals())
                .allMatch(gone -> solution.get(gone.cell()) != gone.digit()
                        && position.candidates(gone.cell()).contains(gone.digit()));
        Explanation explanation = step.explain(position);
        assertThat(Wording.text(explanation.glance().message()) + " " + Wording.paragraph(explanation.messages()))
                .matches("[A-Z][^{}]+\\.")
                .doesNotContain("  ");
    }
}
