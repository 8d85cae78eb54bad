package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Level;
import sudoku.testing.English;
import sudoku.testing.Puzzles;
import sudoku.userinterface.Cue;
import sudoku.userinterface.Mode;
import sudoku.userinterface.Panel;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.Request;

class WinningTest extends PresenterTest {

    @Test
    void aWinIsSetAgainstTheUsualAndTheBest() {
        assertThat(winIn(100)).isEqualTo("Your first Easy win");
        assertThat(winIn(65)).isEqualTo("Your best Easy yet, by 35 seconds");
        assertThat(winIn(70)).isEqualTo("12 seconds faster than usual; your best is 1:05");
        assertThat(winIn(200)).isEqualTo("Your best at Easy is 1:05");
        assertThat(rig.figures()).containsExactly("1:10 your usual time", "0 mistakes", "0 hints");
    }

    @Test
    void aWinWithHelpIsNoBestTime() {
        winIn(100);
        rig.paste(Puzzles.EASY);
        rig.ask(Request.HINT);
        rig.finish(easy);

        assertThat(English.WORDING.text(rig.won().comparison())).endsWith("your best is 1:40");
        rig.press("learn-it");
        assertThat(rig.taught)
                .containsExactly(easy.rated().rating().orElseThrow().technique());
    }

    @Test
    void aWinBeginsAStreakThatARestartKeeps() {
        winIn(1);
        killAndRestart();

        assertThat(rig.frame.streak()).isEqualTo(1);
        assertThat(rig.won().week())
                .extracting(Panel.Day::won)
                .containsExactly(false, false, false, false, false, false, true);
    }

    @Test
    void threeWinsWithoutHelpSuggestTheNextLevel() {
        List.of(3, 2, 1).forEach(this::winIn);
        rig.press("try-one");

        assertThat(rig.control.game().rated().level()).contains(Level.MEDIUM);
    }

    @Test
    void aMistakeSuggestsTheReviewWhichOpensWithPraiseAndCannotBePaused() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.control.onUndo();
        rig.finish(easy);
        killAndRestart();
        assertThat(rig.figures()).contains("1 mistake");
        rig.press("see-why");
        rig.control.onPause();

        assertThat(rig.card())
                .startsWith("Review: You found " + easy.digits().cellsWith(0).size() + " digits yourself");
        assertThat(rig.play.over()).isTrue();
    }

    @Test
    void aFinishedGameOffersNoCheckpointToKeep() {
        winIn(1);
        rig.ask(Request.CHECKPOINTS);

        assertThat(rig.open().buttonIds()).containsExactly("close");
    }

    @Test
    void showingTheSolutionCanBeUndoneAndStaysCountedAsHelp() {
        rig.select(empty);
        rig.control.onMark(Mode.NOTE, 2);
        rig.enter(empty + 1, 7);
        Board before = rig.control.game().board();
        rig.ask(Request.GIVE_UP);
        killAndRestart();
        rig.press("take-back");

        assertThat(rig.control.game().board()).isEqualTo(before);
        assertThat(rig.play.phase()).isEqualTo(PlayState.Phase.PLAYING);
        assertThat(rig.control.game().help().counts()).containsOnlyKeys(Help.Kind.SOLUTION);
    }

    @Test
    void aDigitAFullHouseAndAKeyOnAGivenEachHaveTheirCue() {
        rig.enter(easy.digits().filled().first(), 3);
        House row = easy.geometry().rowOf(empty);
        for (int cell : row.cells().minus(easy.digits().filled())) {
            rig.enter(cell, Puzzles.solution(easy).get(cell));
        }

        assertThat(rig.cues)
                .extracting(Cue::kind)
                .startsWith(Cue.Kind.REFUSED, Cue.Kind.PLACED)
                .containsOnlyOnce(Cue.Kind.COMPLETED);
        assertThat(rig.cues).last().isEqualTo(new Cue(Cue.Kind.COMPLETED, row.cells()));
    }

    @Test
    void anOldWinIsSetAgainstThoseBeforeItAndAVariantIsNamed() {
        winIn(5);
        SudokuGame small = Puzzles.game("1204300000004320");
        rig.play(small);
        rig.finish(small);
        assertThat(English.WORDING.text(rig.won().comparison())).isEqualTo("Your first Easy Classic 4×4 win");
        SudokuGame old = easy.withTime(Duration.ofSeconds(9), rig.services.now().minusSeconds(60));
        for (int cell : easy.digits().cellsWith(0)) {
            old = GameLogic.enter(old, CellSet.of(cell), Puzzles.solution(easy).get(cell), true);
        }
        rig.play(old);

        assertThat(English.WORDING.text(rig.won().comparison())).isEqualTo("Your first Easy win");
    }

    private String winIn(int seconds) {
        rig.paste(Puzzles.EASY);
        rig.pass(seconds);
        rig.finish(easy);
        return English.WORDING.text(rig.won().comparison());
    }
}
