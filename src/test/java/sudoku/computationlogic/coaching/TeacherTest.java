package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.PuzzleBank;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.testing.TechniqueCase;

class TeacherTest {
    @Test
    void everyTechniqueAndTopicHasOneLesson() {
        assertThat(Chapter.course())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.<Lesson>concat(Stream.of(Technique.values()), Stream.of(Topic.values()))
                                .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "houses?, full-house",
        "sees, seeing",
        "candidates?, notes",
        "strong|weak|links?|chains?, links",
        "fins?, finned-x-wing",
        "ALS|almost locked, als-xz"
    })
    void noWordIsUsedBeforeItsLesson(String word, String lessonId) {
        for (Lesson lesson : Chapter.course().stream()
                .takeWhile(earlier -> !earlier.id().equals(lessonId))
                .filter(earlier -> earlier != Topic.FIRST_STEPS)
                .toList()) {
            Exercise example = Teacher.example(lesson, Budget.standard()).orElseThrow();
            List<Message> told = new ArrayList<>(example.explanation().messages());
            told.addAll(List.of(
                    lesson.heading(),
                    example.question().message(),
                    example.explanation().glance().message()));
            Stream.of("idea", "why", "spot")
                    .forEach(part -> told.add(Message.of("lesson." + lesson.id() + "." + part)));
            if (lesson instanceof Technique technique) {
                told.add(technique.idea(Geometry.classic(9)));
            }
            assertThat(English.WORDING.paragraph(told)).doesNotContainPattern("\\b(" + word + ")\\b");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"full-house", "seeing", "hidden-single", "naked-single", "links"})
    void anyDigitInAnyCellIsJudgedInTwoSentencesWithoutAChain(String id) {
        Lesson lesson = Chapter.course().stream()
                .filter(any -> any.id().equals(id))
                .findFirst()
                .orElseThrow();
        Exercise exercise = Teacher.drill(lesson, 4, Budget.standard()).orElseThrow();
        List<Judgement> all = exercise.picture().digits().cellsWith(0).stream()
                .boxed()
                .flatMap(cell -> IntStream.rangeClosed(1, 9)
                        .mapToObj(digit -> exercise.judge(List.of(new Candidate(cell, digit)), Budget.standard())))
                .toList();
        assertThat(all).extracting(Judgement::kind).contains(Judgement.Kind.RIGHT, Judgement.Kind.WRONG);
        assertThat(all)
                .filteredOn(judgement -> judgement.kind() != Judgement.Kind.RIGHT)
                .allSatisfy(judgement -> {
                    assertThat(judgement.frames()).hasSizeBetween(1, 2);
                    assertThat(English.WORDING.paragraph(judgement.frames().stream()
                                    .map(Frame::message)
                                    .toList()))
                            .doesNotContain("Suppose", "  ", " .");
                });
    }

    @Test
    void practiceBeginsWithTheShakiestAndTheLongestUnseen() {
        Instant now = Instant.parse("2026-03-01T09:00:00Z");
        Progress progress = Progress.of(Technique.FULL_HOUSE, new Progress.Skill(1, 3, 3, 0, now))
                .plus(Progress.of(Technique.POINTING, new Progress.Skill(1, 6, 3, 0, now)))
                .plus(Progress.of(Technique.CLAIMING, new Progress.Skill(1, 3, 3, 0, now.minus(Duration.ofDays(25)))))
                .plus(Progress.of(Technique.X_WING, new Progress.Skill(1, 9, 1, 0, now.plusSeconds(1))));
        assertThat(Syllabus.toPractice(progress, now))
                .containsExactly(Technique.CLAIMING, Technique.POINTING, Technique.FULL_HOUSE);
        assertThat(Syllabus.next(progress.plus(Progress.of(Topic.FIRST_STEPS, Progress.Skill.RIGHT))))
                .contains(Topic.SEEING);
        assertThat(Syllabus.next(Progress.NONE)).contains(Topic.FIRST_STEPS);
    }

    @ParameterizedTest
    @EnumSource(names = {"HIDDEN_PAIR", "POINTING", "CAGE_POINTING", "COMMON_PEER"})
    void theHintsOfAGameForATechniqueUseIt(Technique technique) {
        for (long seed = 0; seed < 2; seed++) {
            Puzzle puzzle = Teacher.puzzle(technique, seed, Budget.standard())
                    .orElseThrow()
                    .puzzle();

            assertThat(SudokuSolver.path(Position.start(puzzle), Budget.standard())
                            .steps())
                    .extracting(Step::technique)
                    .contains(technique);
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"FIRST_STEPS", "SEEING", "NOTES", "LINKS"})
    void aRulesDrillAcceptsWhatItExplainsAndNoTrueDigit(Topic topic) {
        Exercise drill = Teacher.drill(topic, 5, Budget.standard()).orElseThrow();
        Puzzle puzzle = drill.picture().puzzle();
        Candidate struck = drill.explanation().marks(Mark.OnCandidate.class).stream()
                .filter(mark -> mark.role() == Role.REMOVE)
                .findFirst()
                .orElseThrow()
                .candidate();
        Candidate kept = new Candidate(
                struck.cell(),
                SudokuSolver.solve(puzzle, Budget.standard())
                        .anySolution()
                        .orElseThrow()
                        .get(struck.cell()));

        assertThat(Variant.of(puzzle.geometry())).isEqualTo(topic.variant().orElseThrow());
        assertThat(drill.picture().board().get(struck.cell()).notes()).contains(struck.digit(), kept.digit());
        assertThat(drill.judge(List.of(struck), Budget.standard()).kind()).isEqualTo(Judgement.Kind.RIGHT);
        assertThat(drill.judge(List.of(kept), Budget.standard()).kind()).isEqualTo(Judgement.Kind.WRONG);
    }

    @ParameterizedTest
    @EnumSource(Technique.class)
    void aLessonsExampleIsTheEasiestStepOfItsPosition(Technique technique) {
        StepExercise example =
                (StepExercise) Teacher.example(technique, Budget.standard()).orElseThrow();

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
    @EnumSource(names = {"NAKED_SINGLE", "X_WING", "HIDDEN_QUAD", "ALS_XZ", "INNIES_AND_OUTIES", "LAW_OF_LEFTOVERS"})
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
        Progress progress = Stream.of(Technique.values())
                .limit(4)
                .map(technique -> Progress.of(technique, new Progress.Skill(1, 3, 3, 0)))
                .reduce(Progress.NONE, Progress::plus);
        Puzzle puzzle =
                Teacher.puzzleFor(progress, 1, Budget.standard()).orElseThrow().puzzle();

        assertThat(SudokuSolver.ratingPath(Position.start(puzzle), Budget.standard())
                        .steps())
                .extracting(Step::technique)
                .contains(Technique.CLAIMING)
                .isSubsetOf(List.of(Technique.values()).subList(0, 5));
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
