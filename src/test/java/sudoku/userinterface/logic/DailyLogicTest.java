package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.Variant;
import sudoku.testing.Puzzles;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.newgame.DailyLogic;

class DailyLogicTest extends PresenterTest {

    private final Recorder<DailyState> view = new Recorder<>(DailyState.class);
    private DailyLogic daily;

    @BeforeEach
    void open() {
        daily = new DailyLogic(view.as(IUserInterfaceContract.Daily.View.class), rig.services, rig.shell, rig.starter);
        daily.onDate(rig.services.today());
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

        play();
        rig.finish(rig.control.game());
        daily.onDate(yesterday);

        assertThat(view.state().solved()).isEqualTo(Map.of(yesterday, 1L));
        assertThat(view.state().puzzles())
                .extracting(DailyState.Entry::standing)
                .startsWith(DailyState.Standing.SOLVED, DailyState.Standing.FRESH);
    }

    @Test
    void tomorrowCannotBeChosen() {
        daily.onDate(rig.services.today().plusDays(1));

        assertThat(view.state().date()).isEqualTo(rig.services.today());
    }

    @Test
    void theDaysVariantIsAGameOfItsOwn() {
        DailyPuzzle variant = view.state().puzzles().get(Level.values().length).puzzle();
        daily.onPlay(variant);
        rig.work();

        assertThat(Variant.of(rig.control.game().geometry()))
                .isEqualTo(variant.variant())
                .isNotEqualTo(Variant.CLASSIC);
        assertThat(view.state().puzzles())
                .extracting(entry -> entry.puzzle().gameId())
                .doesNotHaveDuplicates();
    }

    private void play() {
        daily.onPlay(view.state().puzzles().get(0).puzzle());
        rig.work();
    }
}
