package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Role;
import sudoku.testing.Puzzles;

class CoachTest {
    private final SudokuGame hard = Puzzles.game(Puzzles.HARD);

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void hintsAloneFinishAGameAndNoneRepeats(boolean withNotes) {
        SudokuGame game = withNotes ? GameLogic.fillNotes(hard, hard.geometry().allCells()) : hard;
        Set<Conclusions> given = new HashSet<>();
        while (!game.state().isOver()) {
            Advice.Next next = (Advice.Next) advise(game);
            assertThat(given.add(next.step().conclusions())).isTrue();
            game = Coach.follow(game, next, true);
        }
        assertThat(given).anyMatch(conclusions -> !conclusions.removals().isEmpty());
    }

    @Test
    void aWrongEntryComesBeforeAnyStepAndCanBeTakenOutAlone() {
        Candidate mistake = Puzzles.plausibleMistake(hard);
        SudokuGame wrong = GameLogic.enter(hard, CellSet.of(mistake.cell()), mistake.digit(), true);
        SudokuGame later = GameLogic.paint(wrong, CellSet.of(0), 3);

        assertThat(advise(later)).isEqualTo(new Advice.WrongEntries(CellSet.of(mistake.cell())));
        assertThat(Coach.follow(later, advise(later), true).board())
                .isEqualTo(GameLogic.paint(hard, CellSet.of(0), 3).board());
        assertThat(Coach.undoToBefore(later, advise(later)).board()).isEqualTo(hard.board());
    }

    @Test
    void fullNotesThatLostTheTrueDigitAreAMistakeButPartialOnesAreNot() {
        int cell = Puzzles.plausibleMistake(hard).cell();
        int digit = Puzzles.solution(hard).get(cell);
        SudokuGame full =
                GameLogic.toggleNote(GameLogic.fillNotes(hard, hard.geometry().allCells()), CellSet.of(cell), digit);
        SudokuGame partial = GameLogic.toggleNote(
                hard, CellSet.of(cell), Puzzles.plausibleMistake(hard).digit());

        assertThat(advise(full)).isEqualTo(new Advice.LostNotes(List.of(new Candidate(cell, digit)), false));
        assertThat(advise(Coach.follow(full, advise(full), true))).isInstanceOf(Advice.Next.class);
        assertThat(advise(partial)).isInstanceOf(Advice.Next.class);
    }

    @Test
    void aLoneNoteComesBeforeAnythingElse() {
        SudokuGame game =
                Puzzles.game(".4..7....6..9.5..33.9.24.7.4..2.8.3...........3.5.1..6.5.18.3.92..3.6..1....5..8.");
        game = GameLogic.fillNotes(game, game.geometry().allCells());
        for (int[] entry : new int[][] {{13, 1}, {5, 3}, {40, 3}, {74, 3}, {31, 6}}) {
            game = GameLogic.enter(game, CellSet.of(entry[0]), entry[1], true);
        }
        Step step = ((Advice.Next) advise(game)).step();
        assertThat(game.board()
                        .get(step.conclusions().placements().get(0).cell())
                        .notes())
                .hasSize(1);
        assertThat(step.technique()).isIn(Technique.NAKED_SINGLE, Technique.FULL_HOUSE);
    }

    @Test
    void withoutNotesScanningComesFirst() {
        assertThat(((Advice.Next) advise(Puzzles.game(Puzzles.EASY))).step().technique())
                .isEqualTo(Technique.HIDDEN_SINGLE);
    }

    @Test
    void aCellWithoutNotesLeavesTheRemovalsInTheOthersStanding() {
        Candidate struck = Puzzles.plausibleMistake(hard);
        SudokuGame game = GameLogic.toggleNote(
                GameLogic.fillNotes(hard, hard.geometry().allCells()), CellSet.of(struck.cell()), struck.digit());
        game = GameLogic.erase(
                game,
                CellSet.of(hard.digits().cellsWith(0).without(struck.cell()).first()));
        assertThat(((Advice.Next) advise(game)).position().removed()).containsExactly(struck);
    }

    @Test
    void aFirstNoteIsNoReasonForADigit() {
        int cell = Puzzles.plausibleMistake(hard).cell();
        assertThat(Coach.position(GameLogic.toggleNote(
                                hard, CellSet.of(cell), Puzzles.solution(hard).get(cell)))
                        .removed())
                .isEmpty();
    }

    @Test
    void aRemovalThatHandWrittenNotesAlreadyShowIsNotRepeated() {
        SudokuGame game = hard;
        while (!((Advice.Next) advise(game)).step().conclusions().placements().isEmpty()) {
            game = Coach.follow(game, advise(game), true);
        }
        Advice.Next next = (Advice.Next) advise(game);
        Position after = next.position().after(next.step().conclusions());
        for (int cell : next.step().conclusions().cells()) {
            for (int digit : after.candidates(cell)) {
                game = GameLogic.toggleNote(game, CellSet.of(cell), digit);
            }
        }
        assertThat(((Advice.Next) advise(game)).position().removed())
                .containsAll(next.step().conclusions().removals());
    }

    @Test
    void aPatternDrawnInCornerMarksIsNotRepeated() {
        Position start = Position.start(hard.puzzle());
        Step pointing =
                SudokuSolver.steps(start, Technique.POINTING, Budget.standard()).get(0);
        SudokuGame game = hard;
        for (Mark.OnCandidate mark : pointing.explain(start).marks(Mark.OnCandidate.class)) {
            game = mark.role() == Role.BASE
                    ? GameLogic.toggleCorner(
                            game,
                            CellSet.of(mark.candidate().cell()),
                            mark.candidate().digit())
                    : game;
        }
        assertThat(((Advice.Next) advise(game)).position().removed())
                .containsAll(pointing.conclusions().removals());
    }

    @Test
    void cornerMarksThatPassOverTheTruePlaceAreAMistake() {
        int digit = Puzzles.solution(hard).get(0);
        CellSet others = hard.geometry()
                .blockOf(0)
                .cells()
                .and(hard.digits().cellsWith(0))
                .without(0);
        SudokuGame wrong = GameLogic.toggleCorner(hard, others, digit);
        assertThat(advise(GameLogic.toggleCorner(hard, CellSet.of(others.first()), digit)))
                .isInstanceOf(Advice.Next.class);
        assertThat(advise(wrong)).isEqualTo(new Advice.LostNotes(List.of(new Candidate(0, digit)), true));
        assertThat(Coach.follow(wrong, advise(wrong), true).board().get(0).corners())
                .containsExactly(digit);
        assertThat(Coach.undoToBefore(wrong, advise(wrong)).board()).isEqualTo(hard.board());
    }

    @Test
    void whyNotTakesAFewSentencesOrSaysThatItCannot() {
        SudokuGame game = Puzzles.game(GameGenerator.generate(GridKind.USUAL, Level.MASTER, 2, Budget.standard())
                .orElseThrow()
                .puzzle());
        Position start = Position.start(game.puzzle());
        List<Explanation> answers = start.digits().cellsWith(0).stream()
                .limit(20)
                .boxed()
                .flatMap(cell -> start
                        .allowed(cell)
                        .without(Puzzles.solution(game).get(cell))
                        .stream()
                        .mapToObj(digit -> WhyNot.of(
                                        game, new Candidate(cell, digit), Goal.ANY.hardest(), Budget.standard())
                                .explanation()))
                .toList();
        assertThat(answers).allMatch(answer -> answer.frames().size() <= 7);
        assertThat(answers).extracting(answer -> answer.messages().get(0).key()).contains("why.unknown", "net.suppose");
    }

    private static Advice advise(SudokuGame game) {
        return Coach.advise(game, Approach.USUAL, Budget.standard());
    }
}
