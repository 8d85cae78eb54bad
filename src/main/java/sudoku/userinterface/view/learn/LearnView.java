package sudoku.userinterface.view.learn;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LearnState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.CardView;
import sudoku.userinterface.view.controls.Keypad;
import sudoku.userinterface.view.controls.SideColumn;
import sudoku.wording.Wording;

/** A board, and beside it the card with the list, the lesson or the drill. A drill has a keypad too. */
public final class LearnView extends PresentedView<IUserInterfaceContract.Learn.EventListener>
        implements IUserInterfaceContract.Learn.View, ScreenView {

    private final BoardView board = new BoardView(wording, listener::get);
    private final Keypad keypad = new Keypad(wording, digit -> listener.get().onDigit(digit));
    private final CardView card = new CardView(wording, listener::get);
    private final SideColumn side = new SideColumn(card, keypad);
    private final Action erase =
            new Action("erase", Feather.DELETE, () -> listener.get().onErase(), "Delete", "Backspace");

    private final Action nudge =
            new Action("hint", Feather.HELP_CIRCLE, () -> listener.get().onNudge(), "H");

    public LearnView(Wording wording) {
        super(wording);
    }

    @Override
    public void render(LearnState state) {
        board.render(state.board());
        state.keypad().ifPresent(keypad::render);
        side.show(
                state.keypad().isPresent()
                        ? new SideColumn.Plan(List.of(card, keypad), card, false, List.of())
                        : new SideColumn.Plan(List.of(card), card, false, List.of()));
        card.render(state.card());
    }

    @Override
    public Region main() {
        return board;
    }

    @Override
    public Optional<Region> side() {
        return Optional.of(side);
    }

    @Override
    public List<Action> actions() {
        return List.of(card.confirm(), nudge, erase);
    }

    @Override
    public List<String> gestures() {
        return List.of("digit", "move", "several", "note-click");
    }

    @Override
    public Optional<BoardView> board() {
        return Optional.of(board);
    }
}
