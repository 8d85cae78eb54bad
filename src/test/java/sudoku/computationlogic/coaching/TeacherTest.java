package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.testing.TechniqueCase;

class TeacherTest {
    @Test
    void everyTechniqueHasALesson() {
        assertThat(Teacher.ORDER).containsExactlyInAnyOrder(Technique.values());
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void aLessonsExampleIsTheEasiestStepOfItsPosition(Technique technique) {
        Exercise example = Teacher.example(technique, Budget.standard()).orElseThrow();

        assertThat(TechniqueCase.next(example.position()).rating().tenths())
                .isEqualTo(example.step().rating().tenths());
        assertThat(example.step().technique()).isEqualTo(technique);
        assertThat(List.of("idea", "why", "spot"))
                .allMatch(part -> English.WORDING
                                .text("lesson." + technique.id() + "." + part)
                                .endsWith(".")
                        || part.equals("spot"));
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void eachBankedPuzzleStillNeedsItsTechnique(Technique technique) {
        assertThat(PuzzleBank.puzzles(technique).isEmpty()).isEqualTo(technique.variant() != Variant.CLASSIC);
        assertThat(PuzzleBank.puzzles(technique))
                .allMatch(puzzle -> SudokuSolver.assess(puzzle, Budget.standard())
                                .rating()
                                .orElseThrow()
                                .technique()
                        == technique);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAKED_SINGLE", "X_WING", "HIDDEN_QUAD", "ALS_XZ", "CAGE_POINTING", "LAW_OF_LEFTOVERS"})
    void aPuzzleForATechniqueHasItAsItsHardestStep(Technique technique) {
        Puzzle puzzle =
                Teacher.puzzle(technique, 3, Budget.standard()).orElseThrow().puzzle();

        assertThat(SudokuSolver.assess(puzzle, Budget.standard())
                        .rating()
                        .orElseThrow()
                        .technique())
                .isEqualTo(technique);
        assertThat(PuzzleBank.puzzles(technique)).doesNotContain(puzzle);
    }

    @Test
    void aPuzzleForMeNeedsWhatIKnowAndOneMore() {
        Progress progress = Teacher.ORDER.subList(0, 4).stream()
                .map(technique -> Progress.of(technique, new Progress.Skill(1, 3, 3, 0)))
                .reduce(Progress.NONE, Progress::plus);
        Puzzle puzzle =
                Teacher.puzzleFor(progress, 1, Budget.standard()).orElseThrow().puzzle();

        assertThat(SudokuSolver.ratingPath(Position.start(puzzle), Budget.standard())
                        .steps())
                .extracting(Step::technique)
                .contains(Technique.CLAIMING)
                .isSubsetOf(Teacher.ORDER.subList(0, 5));
        assertThat(Teacher.suggestion(progress)).isEqualTo(Technique.CLAIMING);
        assertThat(Teacher.suggestion(progress.plus(Progress.of(Technique.X_WING, Progress.Skill.HINTED))))
                .isEqualTo(Technique.X_WING);
    }

    @Test
    void anEntryThatNothingSimpleProvesYetIsALeap() {
        SudokuGame game = Puzzles.game(Puzzles.HARD);
        Grid solution = Puzzles.solution(game);
        for (int cell : game.digits().cellsWith(0)) {
            game = GameLogic.enter(game, CellSet.of(cell), solution.get(cell), true);
        }

        assertThat(Reviewer.review(game, Approach.USUAL, Budget.standard()))
                .isNotEmpty()
                .allMatch(moment -> moment.kind() == ReviewedMove.Kind.LEAP);
    }
}
