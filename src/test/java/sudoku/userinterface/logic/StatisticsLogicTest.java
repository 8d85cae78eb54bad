package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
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
}
