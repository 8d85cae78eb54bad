package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.logic.newgame.NewGameLogic;

class NewGameLogicTest extends PresenterTest {

    private final Recorder<NewGameState> view = new Recorder<>(NewGameState.class);
    private NewGameLogic logic;

    @BeforeEach
    void open() {
        logic = new NewGameLogic(
                view.as(IUserInterfaceContract.NewGame.View.class), rig.services, rig.shell, rig::play);
    }

    @Test
    void theChoiceIsMadeAndIsThereTheNextTime() {
        logic.onVariant(Variant.KILLER);
        logic.onSize(6);
        logic.onStart();
        assertThat(view.state().busy()).isTrue();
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
    void aCancelledPuzzleNeverArrives() {
        logic.onStart();
        logic.onCancel();
        rig.work();

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }
}
