package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.logic.newgame.DailyLogic;
import sudoku.userinterface.logic.newgame.NewGameLogic;

class NewGameLogicTest extends PresenterTest {

    private final Recorder<NewGameState> view = new Recorder<>(NewGameState.class);
    private NewGameLogic logic;

    @BeforeEach
    void open() {
        logic = new NewGameLogic(
                view.as(IUserInterfaceContract.NewGame.View.class),
                rig.shell,
                rig.starter,
                rig,
                new DailyLogic(
                        new Recorder<>(DailyState.class).as(IUserInterfaceContract.Daily.View.class),
                        rig.services,
                        rig.shell,
                        rig.starter));
    }

    @Test
    void theChoiceIsMadeAndIsThereTheNextTime() {
        logic.onVariant(Variant.KILLER);
        logic.onSize(6);
        logic.onStart();
        rig.pass(1);
        assertThat(rig.toast()).isEqualTo("Making the puzzle…");
        rig.work();
        killAndRestart();

        assertThat(GridKind.of(rig.control.game().geometry()))
                .isEqualTo(new GridKind(Variant.KILLER, 6))
                .isEqualTo(rig.shell.settings().kind());
    }

    @Test
    void aSmallGridOffersItsHardestLevelAndTheWishIsKept() {
        logic.onLevel(Level.MASTER);
        logic.onSize(4);
        assertThat(view.state().levels()).endsWith(view.state().level()).doesNotContain(Level.MASTER);
        logic.onSize(9);

        assertThat(view.state().level()).isEqualTo(Level.MASTER);
    }

    @Test
    void aPuzzleNeverArrivesAfterThePlayerHasLeft() {
        logic.onStart();
        logic.onLeave();
        rig.work();

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }
}
