package sudoku.userinterface.logic.play;

import java.util.Optional;
import java.util.function.Supplier;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Panel;
import sudoku.userinterface.Request;
import sudoku.userinterface.Screen;
import sudoku.userinterface.ToolsState;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.Page;

/** Decides what stands beside the board: the open page, the result of a win, or the controls at rest. */
final class SidePanels {
    private final Host host;
    private final RestingCards resting;
    private final WinPanels wins;

    SidePanels(
            IUserInterfaceContract.EventListener control,
            Services services,
            Host host,
            Classroom classroom,
            GameStarter starter) {
        this.host = host;
        resting = new RestingCards(
                control::onRequest,
                new CardButton("new-game", () -> host.onScreen(Screen.NEW_GAME)),
                new CardButton("next-lesson", classroom::goOn),
                new CardButton("take-back", control::onUndo),
                new CardButton("restart", control::onRestart));
        wins = new WinPanels(services, host, starter, classroom, () -> control.onRequest(Request.REVIEW));
    }

    /** What the game itself has to say, while the player has nothing open. */
    Optional<Page> unasked(SudokuGame game) {
        return resting.page(game);
    }

    Panel of(SudokuGame game, Optional<Page> page, CellSet selected, Supplier<Optional<ToolsState>> tools) {
        return page.map(open -> open.panel(host.settings()))
                .orElseGet(() -> game.state() == GameState.COMPLETE
                        ? wins.of(game)
                        : RestingCards.panel(game, selected, host.settings(), tools.get()));
    }
}
