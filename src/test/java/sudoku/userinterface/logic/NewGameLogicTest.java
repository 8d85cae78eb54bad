package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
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
    void aRangeOfRatingsIsRememberedAndTheNextPuzzleKeepsToIt() {
        RatingRange range = new RatingRange(42, 42);
        logic.onToggleRatings();
        logic.onRatings(range);
        logic.onStart();
        rig.work();
        killAndRestart();
        SudokuGame first = rig.control.game();

        assertThat(rig.shell.settings().ratings()).isEqualTo(range);
        assertThat(rig.shell.settings().has(Settings.Option.BY_RATING)).isTrue();

        rig.shell.onSettings(settings -> settings.with(RatingRange.MASTER));
        rig.starter.startAfter(GameResult.of(first));
        rig.work();

        assertThat(rig.control.game().puzzle()).isNotEqualTo(first.puzzle());
        assertThat(List.of(first, rig.control.game()))
                .allMatch(game -> game.rated().rating().orElseThrow().tenths() == 42);
    }

    @Test
    void aRangeGoesOnlyAsFarAsItsKindAndSaysWhyItIsEmpty() {
        logic.onToggleRatings();
        logic.onVariant(Variant.KILLER);
        assertThat(view.state().ratings().orElseThrow().range().high()).isEqualTo(Level.EXPERT.ceiling());

        logic.onVariant(Variant.CLASSIC);
        assertThat(view.state().ratings().orElseThrow().range()).isEqualTo(RatingRange.MASTER);

        logic.onRatings(new RatingRange(13, 14));
        assertThat(view.state().ratings().orElseThrow().possible()).isFalse();
    }

    @Test
    void aPuzzleNeverArrivesAfterThePlayerHasLeft() {
        logic.onStart();
        logic.onLeave();
        rig.work();

        assertThat(rig.digits()).isEqualTo(easy.digits());
    }
}
