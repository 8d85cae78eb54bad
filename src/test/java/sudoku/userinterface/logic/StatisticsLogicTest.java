package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.reasoning.Level;
import sudoku.testing.Puzzles;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Request;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.logic.library.StatisticsLogic;

class StatisticsLogicTest extends PresenterTest {

    private final Recorder<StatisticsState> view = new Recorder<>(StatisticsState.class);

    @Test
    void theChartOpensOnTheLevelMostWonAndTellsHelpedWinsApart() {
        StatisticsLogic statistics =
                new StatisticsLogic(view.as(IUserInterfaceContract.Figures.View.class), rig.services);
        rig.enter(empty, right);
        for (int seconds : List.of(30, 50)) {
            rig.paste(Puzzles.HARD);
            rig.pass(seconds);
            rig.ask(seconds == 30 ? Request.CHECK : Request.ABOUT);
            rig.control.onDeselect();
            rig.finish(rig.control.game());
        }
        rig.storage.listResults(listed -> statistics.show(listed.items()));

        assertThat(view.state().level()).isEqualTo(List.of(Level.values()).indexOf(Level.HARD));
        assertThat(view.state().chart())
                .extracting(bar -> bar.value() + " " + bar.tone())
                .containsExactlyInAnyOrder("30.0 QUIET", "50.0 PLAIN");
        statistics.onLine(0);
        assertThat(view.state().lines().get(0).figures().played()).isEqualTo(1);
        assertThat(view.state().chart()).isEmpty();
    }
}
