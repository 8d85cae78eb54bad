package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.reasoning.Level;
import sudoku.testing.Puzzles;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.library.DailyLogic;

class DailyLogicTest extends PresenterTest {

    private final Recorder<DailyState> view = new Recorder<>(DailyState.class);
    private DailyLogic daily;

    @BeforeEach
    void open() {
        daily = new DailyLogic(view.as(IUserInterfaceContract.Daily.View.class), rig.services, rig.shell, rig::play);
    }

    @Test
    void askingAgainResumesTheDaysGame() {
        play();
        int cell = rig.digits().cellsWith(0).first();
        rig.enter(cell, 1);
        rig.paste(Puzzles.HARD);
        play();

        assertThat(rig.cell(cell).digit()).isEqualTo(1);
    }

    @Test
    void aWinMarksItsDayAndLevel() {
        LocalDate yesterday = rig.services.today().minusDays(1);
        daily.onDate(yesterday);
        daily.onLevel(Level.MEDIUM);
        play();
        rig.finish(rig.control.game());
        rig.storage.listResults(listed -> daily.show(listed.items()));

        assertThat(view.state().solved()).isEqualTo(Map.of(yesterday, Set.of(Level.MEDIUM)));
    }

    @Test
    void tomorrowCannotBeChosen() {
        daily.onDate(rig.services.today().plusDays(1));

        assertThat(view.state().date()).isEqualTo(rig.services.today());
    }

    private void play() {
        daily.onPlay();
        rig.work();
    }
}
