package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameGenerator;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Role;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CellState;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;

class HintSessionTest extends PresenterTest {
    @Test
    void eachPressTellsMoreAndTheLastTakesTheStep() {
        rig.ask(Request.HINT);
        assertThat(rig.card()).startsWith("Where to look: Look at ");
        rig.ask(Request.HINT);
        assertThat(rig.card()).matches("(Hidden single|Full house): .*").doesNotContain("goes in");
        rig.ask(Request.HINT);
        assertThat(rig.card()).contains("goes in row");
        assertThat(rig.control.game().digits()).isEqualTo(easy.digits());
        rig.ask(Request.HINT);

        assertThat(rig.digits().filled().minus(easy.digits().filled())).hasSize(1);
        rig.control.onUndo();
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void aHintThatAMoveOvertookIsDropped() {
        rig.control.onRequest(Request.HINT);
        rig.enter(empty, right);
        rig.work();

        assertThat(rig.play.panel()).isInstanceOf(Panel.Resting.class);
    }

    @Test
    void checkPointsAtAMistakeAndOffersToTakeItOut() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.ask(Request.CHECK);
        assertThat(rig.play.board().marks()).contains(new Mark.OnCell(mistake.cell(), Role.REMOVE));
        rig.press("take-out");
        rig.ask(Request.CHECK);

        assertThat(rig.card()).startsWith("All right so far");
    }

    @Test
    void theWinCountsTheHelpTaken() {
        rig.ask(Request.HINT);
        rig.press("close");
        rig.ask(Request.HINT);
        rig.select(empty);
        rig.ask(Request.REVEAL);
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
        rig.ask(Request.CHECK);
        rig.ask(Request.CHECK);
        rig.finish(easy);

        assertThat(rig.control.game().help().counts())
                .isEqualTo(Map.of(Help.Kind.HINT, 1, Help.Kind.REVEAL, 1, Help.Kind.CHECK, 2));
        assertThat(rig.figures()).endsWith("4 times helped");
    }

    @Test
    void aWrongEntryIsNamedThenExplainedThenTakenOut() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.ask(Request.HINT);
        assertThat(rig.card()).startsWith("One digit is wrong");
        rig.ask(Request.HINT);
        assertThat(rig.card())
                .startsWith("Why not " + mistake.digit() + "?: ")
                .contains(" the " + mistake.digit() + " ");
        rig.ask(Request.HINT);

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void whyNotHasAnAnswerForEveryDigitAndChangesNothing() {
        SudokuGame hard = Puzzles.game(Puzzles.HARD);
        rig.paste(Puzzles.HARD);
        rig.ask(Request.WHY_NOT);
        for (int cell = 0; cell < 27; cell++) {
            for (int digit = 1; digit <= 9; digit++) {
                rig.enter(cell, digit);
                rig.work();

                assertThat(rig.card()).startsWith("Why not " + digit).doesNotContain("no reason");
                assertThat(rig.card().contains("it belongs there"))
                        .isEqualTo(!hard.puzzle().isGiven(cell)
                                && Puzzles.solution(hard).get(cell) == digit);
            }
        }
        assertThat(rig.control.game().history().moves()).isEmpty();
    }

    @Test
    void aChainShowsItsCandidatesWithoutNotesAndIsWalkedLinkByLink() {
        rig.paste(LineFormat.write(GameGenerator.generate(GridKind.USUAL, Level.MASTER, 1, Budget.standard())
                .orElseThrow()
                .puzzle()
                .givens()));
        while (!(rig.play.panel() instanceof Panel.Reading reading
                && reading.card().buttonIds().contains("walk"))) {
            rig.ask(Request.HINT);
        }
        Grid before = rig.digits();
        assertThat(before.cellsWith(0)).noneMatch(cell -> rig.cell(cell).notes().isEmpty());
        int all = rig.play.board().marks().size();

        rig.press("walk");
        assertThat(rig.card()).contains(" · 1 of ");
        assertThat(rig.play.board().marks()).hasSizeLessThan(all);
        IntStream.range(0, 99).forEach(frame -> rig.control.onMove(0, 1, false));
        rig.press(rig.open().buttonIds().get(0));

        assertThat(rig.play.phase()).isEqualTo(PlayState.Phase.PLAYING);
        assertThat(rig.control.game().history().moves())
                .last()
                .extracting(Move::source)
                .isEqualTo(Move.Source.HINT);
    }

    @Test
    void theRatingIsFreeButTheSolutionPathIsHelp() {
        rig.ask(Request.ABOUT);
        assertThat(rig.card()).startsWith("Easy · rated 1.2");
        assertThat(rig.control.game().help().isNone()).isTrue();

        rig.ask(Request.PATH);
        rig.control.onPick(rig.open().listing().rows().size() - 1);
        assertThat(rig.digits()).isEqualTo(Puzzles.solution(easy));
        rig.control.onDeselect();

        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.control.game().help().counts()).containsOnlyKeys(Help.Kind.PATH);
    }

    @Test
    void aHintThatNamesACellSelectsItSoThatTypingTheDigitIsRight() {
        rig.select(80);
        IntStream.range(0, 3).forEach(page -> rig.ask(Request.HINT));
        int cell = rig.flagged(CellState.Flag.ANSWER).first();
        assertThat(rig.play.board().marks()).anyMatch(Mark.Beam.class::isInstance);
        rig.control.onDigit(rig.cell(cell).digit());

        assertThat(rig.control.game().digits())
                .isEqualTo(easy.digits().with(cell, Puzzles.solution(easy).get(cell)));
    }

    @Test
    void whyNotLeavesThePlayersNotesInSight() {
        int other = easy.digits().cellsWith(0).without(empty).first();
        rig.select(other);
        rig.control.onMark(Mode.NOTE, 2);
        rig.ask(Request.WHY_NOT);
        rig.enter(empty, right % 9 + 1);
        rig.work();

        assertThat(rig.card()).startsWith("Why not");
        assertThat(rig.cell(other).notes()).containsExactly(2);
    }

    @Test
    void theFirstStepsSelectEachCellThatTheyName() {
        rig.shell.onInvitation(true);
        List.of(3, 2, 4).forEach(rig.control::onDigit);

        assertThat(rig.card()).startsWith("Notes");
    }
}
