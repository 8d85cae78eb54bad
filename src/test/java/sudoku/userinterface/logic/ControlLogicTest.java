package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CellState;
import sudoku.userinterface.Cue;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Request;
import sudoku.userinterface.Screen;

class ControlLogicTest extends PresenterTest {
    @Test
    void arrowsWrapAndShiftExtends() {
        assertThat(rig.play.board().selected()).containsExactly(0);
        rig.control.onMove(-1, 0, false);
        rig.control.onMove(0, -1, true);

        assertThat(rig.play.board().selected()).containsExactly(72, 80);
    }

    @Test
    void withNothingSelectedADigitIsArmedAndClicksPlaceIt() {
        rig.control.onDeselect();
        rig.control.onDigit(right);
        assertThat(rig.flagged(CellState.Flag.SAME)).isEqualTo(easy.digits().cellsWith(right));
        rig.select(empty);

        assertThat(rig.cell(empty).digit()).isEqualTo(right);
        assertThat(rig.play.keypad().armed()).isEqualTo(right);
        assertThat(rig.play.keypad().keys().get(right - 1).left().orElseThrow())
                .isEqualTo(8 - easy.digits().cellsWith(right).size());
    }

    @Test
    void highlightsFollowTheSettings() {
        rig.enter(empty, right);
        assertThat(rig.flagged(CellState.Flag.PEER)).hasSize(20);
        assertThat(rig.flagged(CellState.Flag.SAME)).isEqualTo(rig.digits().cellsWith(right));

        rig.shell.onSettings(
                now -> now.with(Settings.Option.HIGHLIGHT_PEERS, false).with(Settings.Option.HIGHLIGHT_DIGIT, false));

        assertThat(rig.flagged(CellState.Flag.PEER).or(rig.flagged(CellState.Flag.SAME)))
                .isEmpty();
    }

    @Test
    void eachMistakeModeShowsWhatItPromises() {
        Candidate hidden = Puzzles.plausibleMistake(easy);
        rig.enter(hidden.cell(), hidden.digit());
        assertThat(rig.flagged(CellState.Flag.MISTAKE)).isEmpty();
        rig.shell.onSettings(now -> now.with(Settings.Mistakes.SOLUTION));
        assertThat(rig.flagged(CellState.Flag.MISTAKE)).containsExactly(hidden.cell());

        int peer =
                easy.geometry().peers(hidden.cell()).and(easy.digits().filled()).first();
        rig.shell.onSettings(now -> now.with(Settings.Mistakes.DUPLICATES));
        rig.enter(hidden.cell(), easy.digits().get(peer));
        assertThat(rig.flagged(CellState.Flag.MISTAKE)).contains(hidden.cell(), peer);
        rig.shell.onSettings(now -> now.with(Settings.Mistakes.OFF));
        assertThat(rig.flagged(CellState.Flag.MISTAKE)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void noModeOverwritesAGiven(Mode mode) {
        int given = easy.digits().filled().first();
        rig.control.onMode(mode);
        rig.enter(given, 1);
        rig.control.onErase();
        Arrays.stream(Mode.values()).forEach(once -> rig.control.onMark(once, 2));
        rig.control.onNoteClick(easy.geometry().coordinates(given), 3);
        rig.control.onDeselect();
        rig.control.onDigit(4);
        rig.select(given);

        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.cell(given).notes().or(rig.cell(given).corners())).isEmpty();
    }

    @Test
    void undoAfterOpeningAnotherPuzzleDoesNotBringBackTheLast() {
        rig.enter(empty, right);
        rig.paste(Puzzles.HARD);
        rig.control.onUndo();

        assertThat(rig.play.canUndo()).isFalse();
        assertThat(rig.digits()).isEqualTo(Puzzles.of(Puzzles.HARD).givens());
    }

    @Test
    void aRestartOfTheProgramRestoresNotesHistoryTimeAndGivens() {
        rig.pass(7);
        rig.select(empty);
        rig.control.onMark(Mode.COLOR, 2);
        rig.control.onMark(Mode.NOTE, 4);
        rig.control.onMark(Mode.CORNER, 5);
        rig.control.onUndo();

        killAndRestart();
        rig.enter(easy.digits().filled().first(), right);
        rig.control.onRedo();

        assertThat(rig.seconds()).isEqualTo(7);
        assertThat(rig.digits()).isEqualTo(easy.digits());
        assertThat(rig.cell(empty))
                .extracting(CellState::colors, CellState::notes, CellState::corners)
                .containsExactly(DigitSet.of(2), DigitSet.of(4), DigitSet.of(5));
        IntStream.range(0, 3).forEach(move -> rig.control.onUndo());
        assertThat(rig.cell(empty).colors()).isEmpty();
    }

    @Test
    void theClockIgnoresUndoRedoAndSleep() {
        rig.pass(3);
        rig.enter(empty, right);
        rig.pass(4);
        rig.control.onUndo();
        assertThat(rig.seconds()).isEqualTo(7);
        rig.jump(Duration.ofHours(8));
        rig.control.onRedo();

        assertThat(rig.seconds()).isEqualTo(7);
    }

    @Test
    void minimizingPausesHidesTheBoardAndTakesNoMove() {
        rig.select(empty);
        rig.pass(2);
        rig.shell.onMinimized();
        rig.pass(60);
        rig.control.onDigit(right);
        rig.ask(Request.HINT);
        assertThat(rig.play.board().cells()).containsOnly(CellState.BLANK);
        rig.control.onPause();
        rig.pass(1);

        assertThat(rig.seconds()).isEqualTo(3);
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void aWinStopsTheClockAndIsCelebratedOnce() {
        rig.pass(65);
        rig.finish(easy);
        rig.pass(30);
        rig.control.onUndo();
        rig.control.onRedo();

        assertThat(English.WORDING.text(rig.won().title())).isEqualTo("Solved in 1:05");
        assertThat(celebrations()).isEqualTo(1);
        killAndRestart();
        rig.pass(30);
        assertThat(rig.seconds()).isEqualTo(65);
        assertThat(celebrations()).isZero();
    }

    @Test
    void undoingARestartDoesNotWinAgain() {
        rig.pass(44);
        rig.finish(easy);
        rig.control.onRestart();
        rig.pass(30);
        rig.control.onUndo();

        assertThat(celebrations()).isEqualTo(1);
        assertThat(English.WORDING.text(rig.won().title())).isEqualTo("Solved in 0:44");
    }

    @Test
    void eachWrongDigitShownCountsOnce() {
        rig.shell.onSettings(now -> now.with(Settings.Mistakes.SOLUTION));
        rig.enter(empty, right % 9 + 1);
        rig.control.onUndo();
        rig.control.onRedo();
        rig.enter(empty, (right + 1) % 9 + 1);

        assertThat(rig.control.game().help().counts()).containsEntry(Help.Kind.FLAGGED_MISTAKE, 2);
    }

    @Test
    void theClockStandsStillOnAnotherScreen() {
        rig.shell.add(Screen.LIBRARY, () -> () -> {});
        rig.pass(2);
        rig.shell.onScreen(Screen.LIBRARY);
        rig.pass(1);
        rig.shell.onScreen(Screen.PLAY);
        rig.pass(1);

        assertThat(rig.seconds()).isEqualTo(3);
    }

    @Test
    void aCheckpointBringsBackBoardAndTimeEvenAfterQuitting() {
        rig.pass(5);
        rig.ask(Request.KEEP);
        rig.pass(20);
        rig.enter(empty, right);
        killAndRestart();
        rig.ask(Request.CHECKPOINTS);
        rig.press("return");

        assertThat(rig.seconds()).isEqualTo(5);
        assertThat(rig.digits()).isEqualTo(easy.digits());
        rig.control.onUndo();
        assertThat(rig.digits()).isEqualTo(easy.digits().with(empty, right));
    }

    @Test
    void showingTheSolutionIsNoWinAndARestartGoesOn() {
        rig.ask(Request.GIVE_UP);
        rig.enter(empty, right % 9 + 1);
        killAndRestart();

        assertThat(rig.digits()).isEqualTo(Puzzles.solution(easy));
        assertThat(rig.control.game().win()).isEmpty();
        rig.press("restart");
        rig.finish(easy);
        assertThat(rig.figures()).endsWith("1 look at the solution");
    }

    @Test
    void copyingGivesTheGivensOrThePosition() {
        rig.enter(empty, right);
        rig.control.onCopyGivens();
        assertThat(rig.clipboard).isEqualTo(Puzzles.EASY);
        rig.control.onCopyPosition();
        Grid digits = rig.digits();
        rig.paste(rig.clipboard);

        assertThat(rig.digits()).isEqualTo(digits);
        assertThat(rig.flagged(CellState.Flag.GIVEN)).isEqualTo(easy.digits().filled());
    }

    private long celebrations() {
        return rig.cues.stream().filter(cue -> cue.kind() == Cue.Kind.WON).count();
    }
}
