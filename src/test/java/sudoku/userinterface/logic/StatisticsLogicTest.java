package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Request;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.logic.library.StatisticsLogic;

class StatisticsLogicTest extends PresenterTest {

    private final Recorder<StatisticsState> view = new Recorder<>(StatisticsState.class);

    @Test
    void theChartOpensOnTheLevelMostWonAndTellsHelpedWinsApart() {
        StatisticsLogic statistics = new StatisticsLogic(
                view.as(IUserInterfaceContract.Figures.View.class), rig.services, rig.shell.results(), rig);
        rig.enter(empty, right);
        for (int seconds : List.of(30, 50)) {
            rig.paste(Puzzles.HARD);
            rig.pass(seconds);
            rig.ask(seconds == 30 ? Request.CHECK : Request.ABOUT);
            rig.control.onDeselect();
            rig.finish(rig.control.game());
        }
        statistics.onKind(GridKind.USUAL);

        assertThat(view.state().level()).isEqualTo(List.of(Level.values()).indexOf(Level.HARD));
        assertThat(view.state().chart())
                .extracting(dot -> dot.time().toSeconds() + " " + dot.helped())
                .containsExactlyInAnyOrder("30 true", "50 false");
        statistics.onLine(0);
        assertThat(view.state().lines().get(0).figures().played()).isEqualTo(1);
        assertThat(view.state().chart()).isEmpty();
    }

    @Test
    void oneSlowWinDoesNotLiftTheLineOfUsualTimes() {
        for (int seconds : List.of(600, 20, 20)) {
            rig.paste(Puzzles.HARD);
            rig.pass(seconds);
            rig.finish(rig.control.game());
        }
        new StatisticsLogic(view.as(IUserInterfaceContract.Figures.View.class), rig.services, rig.shell.results(), rig)
                .onKind(GridKind.USUAL);

        assertThat(view.state().chart())
                .extracting(dot -> dot.trend().toSeconds())
                .containsExactly(20L, 20L, 20L);
    }

    @Test
    void aMixIsCountedApartFromItsFirstVariant() {
        Clue parity = Clue.of(right % 2 == 1 ? Rules.ODD : Rules.EVEN, CellSet.of(empty));
        Clue candidate = Clue.of(Rules.CANDIDATES, CellSet.of(empty), right);
        for (List<Clue> clues : List.of(List.of(parity), List.of(parity, candidate))) {
            Puzzle puzzle =
                    new Puzzle(easy.geometry().plus(clues), easy.puzzle().givens());
            rig.play(rig.services.newGame(SudokuSolver.assess(puzzle, Budget.standard()), new Origin.Entered()));
            rig.finish(rig.control.game());
        }
        StatisticsLogic statistics = new StatisticsLogic(
                view.as(IUserInterfaceContract.Figures.View.class), rig.services, rig.shell.results(), rig);
        GridKind alone = new GridKind(Variant.ODD_EVEN, 9);
        statistics.onKind(alone);

        assertThat(view.state().kinds()).containsExactly(GridKind.USUAL, alone, alone.with(Variant.SUKAKU));
    }
}
