package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.StepExercise;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Role;
import sudoku.testing.English;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.CourseState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LessonState;
import sudoku.userinterface.Screen;
import sudoku.userinterface.logic.learn.CourseLogic;
import sudoku.userinterface.logic.learn.Learner;
import sudoku.userinterface.logic.learn.LessonLogic;

class LessonLogicTest extends PresenterTest {
    private final Recorder<LessonState> view = new Recorder<>(LessonState.class);
    private final Recorder<CourseState> page = new Recorder<>(CourseState.class);
    private LessonLogic lessons;
    private CourseLogic course;

    @BeforeEach
    void open() {
        Learner learner = new Learner(rig.services, rig.shell);
        lessons = new LessonLogic(
                view.as(IUserInterfaceContract.Learn.View.class), rig.services, rig.shell, learner, rig.starter);
        course = new CourseLogic(
                page.as(IUserInterfaceContract.Course.View.class), rig.services, learner, rig.starter, () -> lessons);
        rig.shell.add(Screen.LESSON, () -> lessons);
        rig.shell.add(Screen.LEARN, () -> course);
        rig.shell.onScreen(Screen.LEARN);
        rig.work();
    }

    @Test
    void theFirstStepsGetTheirTickAndTheCourseGoesOn() {
        choose("begin");
        rig.finish(rig.control.game());
        rig.shell.onScreen(Screen.LEARN);

        assertThat(page.state().chapters().get(0).rows())
                .extracting(CourseState.Row::standing)
                .startsWith(CourseState.Standing.LEARNED, CourseState.Standing.NEXT);
    }

    @Test
    void aLessonAsksThenTellsThenDrillsUntilTheNextOneIsDue() {
        lessons.teach(Technique.FULL_HOUSE);
        rig.work();
        assertThat(Rig.text(view.state().card())).startsWith("Can you see it?").doesNotContain("goes in");
        answer(Technique.FULL_HOUSE);
        assertThat(Rig.text(view.state().card())).startsWith("You saw it");
        while (view.state().card().buttonIds().contains("next")) {
            press("next");
        }
        press("previous");
        press("next");
        press("my-turn");

        for (int right = 1; right <= 3; right++) {
            answer(Technique.FULL_HOUSE);
            assertThat(Collections.frequency(view.state().dots(), LessonState.Dot.RIGHT))
                    .isEqualTo(right);
            assertThat(view.state().card().buttonIds().get(0)).isEqualTo(right < 3 ? "next-drill" : "next-lesson");
            press(view.state().card().buttonIds().get(0));
        }

        assertThat(view.state().title()).isEqualTo(Topic.SEEING.heading());
        assertThat(progress().with(Technique.FULL_HOUSE)).isEqualTo(new Progress.Skill(1, 3, 3, 0, rig.services.now()));
    }

    @Test
    void aLessonExplainsTheAnswerThatThePlayerFound() {
        Set<Candidate> answers = new HashSet<>();
        lessons.teach(Technique.HIDDEN_SINGLE);
        rig.work();
        SudokuSolver.steps(position(), Technique.HIDDEN_SINGLE, Budget.standard())
                .forEach(step -> answers.addAll(step.conclusions().placements()));

        assertThat(answers).hasSizeGreaterThan(1);
        for (Candidate answer : answers) {
            lessons.teach(Technique.HIDDEN_SINGLE);
            rig.work();
            mark(answer);
            press("answer");
            press("next");
            assertThat(view.state().board().marks()).contains(new Mark.OnCell(answer.cell(), Role.PLACE));
        }
    }

    @Test
    void aQuestionThatNamesTheAnswersCellSelectsIt() {
        lessons.teach(Technique.NAKED_SINGLE);
        rig.work();
        typeTheOnlyDigit();
        assertThat(Rig.text(view.state().card())).startsWith("You saw it");

        lessons.drill(Technique.NAKED_SINGLE);
        rig.work();
        press("nudge");
        typeTheOnlyDigit();
        assertThat(Rig.text(view.state().card())).startsWith("Right");
    }

    @ParameterizedTest
    @EnumSource(names = {"FULL_HOUSE", "POINTING", "XY_WING"})
    void anyOtherQuestionSelectsNothingUntilAnArrowIsPressed(Technique technique) {
        lessons.teach(technique);
        rig.work();
        assertThat(view.state().board().selected()).isEmpty();

        lessons.drill(technique);
        rig.work();
        lessons.onDigit(1);
        assertThat(view.state().board().selected()).isEmpty();
        assertThat(rig.toast()).startsWith("Select a cell first");
        lessons.onMove(0, 1, false);
        assertThat(view.state().board().selected()).containsExactly(40);
        lessons.onMove(0, 1, false);
        assertThat(view.state().board().selected()).containsExactly(41);
    }

    @Test
    void aWrongDigitStaysInSightAndTheRightOneSaysWhyItGetsNoTick() {
        lessons.drill(Technique.FULL_HOUSE);
        rig.work();
        Candidate right = SudokuSolver.steps(position(), Technique.FULL_HOUSE, Budget.standard())
                .get(0)
                .conclusions()
                .placements()
                .get(0);
        Candidate wrong = new Candidate(right.cell(), right.digit() % 9 + 1);
        mark(wrong);
        press("answer");

        assertThat(cell(right.cell()).digit()).isEqualTo(wrong.digit());
        assertThat(cell(right.cell()).flags()).contains(CellState.Flag.MISTAKE);
        press("try-again");
        answer(Technique.FULL_HOUSE);
        assertThat(Rig.text(view.state().card()))
                .startsWith("Right:")
                .contains("Only an answer that is right at the first try");
    }

    @Test
    void aRightStrikeBesideAWrongOneIsPraisedAndKept() {
        StepExercise example = (StepExercise)
                Teacher.example(Technique.POINTING, Budget.standard()).orElseThrow();
        Candidate right = example.step().conclusions().removals().get(0);
        int other =
                example.position().digits().cellsWith(0).without(right.cell()).first();
        Candidate wrong = new Candidate(other, example.solution().get(other));
        lessons.teach(Technique.POINTING);
        rig.work();
        mark(right);
        mark(wrong);
        press("answer");

        assertThat(Rig.text(view.state().card()))
                .startsWith("Not quite: You were right to strike the " + right.digit());
        assertThat(view.state().board().marks())
                .contains(new Mark.OnCandidate(right, Role.REMOVE), new Mark.OnCandidate(wrong, Role.REMOVE));
        press("try-again");
        press("answer");
        assertThat(Rig.text(view.state().card())).startsWith("You saw it");
    }

    @Test
    void notesMustBeAllThereAndNoMore() {
        course.onButton(page.state().chapters().get(1).rows().get(0).buttons().get(0));
        rig.work();
        int cell = view.state().board().cursor();
        int[] allowed = position().allowed(cell).stream().toArray();

        lessons.onDigit(allowed[0]);
        press("answer");
        assertThat(Rig.text(view.state().card())).startsWith("Not quite").contains(allowed[1] + " or " + allowed[2]);
        assertThat(cell(cell).notes()).containsExactly(allowed[0]);
        press("try-again");
        lessons.onDigit(
                DigitSet.upTo(9).minus(position().allowed(cell)).iterator().nextInt());
        press("answer");
        press("try-again");
        assertThat(cell(cell).notes()).containsExactly(allowed[0]);
        lessons.onDigit(allowed[1]);
        lessons.onDigit(allowed[2]);
        press("answer");

        assertThat(Rig.text(view.state().card())).startsWith("You saw it");
    }

    @Test
    void aDrillThatWasNudgedCountsNeitherWay() {
        lessons.drill(Technique.HIDDEN_SINGLE);
        rig.work();
        press("nudge");
        press("show-me");

        assertThat(view.state().keypad()).isEmpty();
        assertThat(progress().with(Technique.HIDDEN_SINGLE)).isEqualTo(Progress.Skill.NONE);
    }

    @Test
    void theFilterLightsTheCellsThatHaveItsDigit() {
        lessons.drill(Technique.POINTING);
        rig.work();
        int digit = view.state().board().cells().stream()
                .flatMapToInt(cell -> cell.notes().stream())
                .findFirst()
                .orElseThrow();
        lessons.onFilter(digit);

        assertThat(view.state().board().cells())
                .allMatch(cell -> cell.flags().contains(CellState.Flag.FILTERED)
                        == cell.notes().contains(digit));
    }

    @Test
    void practiceMixesWhatIsLearnedAndEndsWithATally() {
        rig.storage.addProgress(Progress.of(Technique.FULL_HOUSE, new Progress.Skill(1, 3, 3, 0))
                .plus(Progress.of(Technique.HIDDEN_SINGLE, new Progress.Skill(1, 7, 3, 0))));
        course.onEnter();
        choose("practice");

        for (int drill = 0; drill < 6; drill++) {
            Technique due = drill % 2 == 0 ? Technique.HIDDEN_SINGLE : Technique.FULL_HOUSE;
            assertThat(view.state().title()).isEqualTo(due.heading());
            answer(due);
            if (drill < 5) {
                press("next-drill");
            }
        }

        assertThat(Rig.text(view.state().card())).contains("6 of 6");
    }

    @Test
    void aGameForATechniqueSaysWhichAfterARestartToo() {
        course.onButton(page.state().chapters().get(2).rows().get(0).buttons().get(2));
        rig.work();
        rig.control.onFillNotes();
        rig.close();

        try (Rig again = new Rig(folder)) {
            assertThat(English.WORDING.text(again.play.subtitle())).isEqualTo("For X-Wing");
        }
    }

    private void answer(Technique technique) {
        Candidate answer = SudokuSolver.steps(position(), technique, Budget.standard())
                .get(0)
                .conclusions()
                .placements()
                .get(0);
        mark(answer);
        press("answer");
    }

    private void typeTheOnlyDigit() {
        lessons.onDigit(position()
                .allowed(view.state().board().selected().first())
                .iterator()
                .nextInt());
        press("answer");
    }

    private CellState cell(int cell) {
        return view.state().board().cells().get(cell);
    }

    private void mark(Candidate candidate) {
        lessons.onPress(view.state().board().geometry().coordinates(candidate.cell()), false);
        lessons.onDigit(candidate.digit());
    }

    private Position position() {
        BoardState board = view.state().board();
        return Position.start(new Puzzle(
                board.geometry(),
                Grid.of(board.geometry().size(), cell -> board.cells().get(cell).digit())));
    }

    private void choose(String id) {
        course.onButton(page.state().banner().buttons().stream()
                .filter(button -> button.id().equals(id))
                .findFirst()
                .orElseThrow());
        rig.work();
    }

    private void press(String id) {
        lessons.onButton(Rig.button(view.state().card(), id));
        rig.work();
    }

    private Progress progress() {
        List<Progress> read = new ArrayList<>();
        rig.storage.loadProgress(stored -> read.add(stored.value().orElse(Progress.NONE)));
        return read.get(0);
    }
}
