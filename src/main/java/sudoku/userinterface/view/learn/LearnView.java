package sudoku.userinterface.view.learn;

import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LearnState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.CardView;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Keypad;
import sudoku.wording.Wording;

/** A board, and beside it the card with the list, the lesson or the drill. A drill has a keypad too. */
public final class LearnView extends PresentedView<IUserInterfaceContract.Learn.EventListener>
        implements IUserInterfaceContract.Learn.View, ScreenView {
    private static final double KEYPAD_SHARE = 0.14;

    private final BoardView board = new BoardView(wording, listener::get);
    private final Keypad keypad =
            new Keypad(wording, true, digit -> listener.get().onDigit(digit));
    private final CardView card = new CardView(wording, listener::get);
    private final VBox side = Controls.styled(new VBox(keypad, card), "side");
    private final Action erase =
            new Action("erase", Feather.DELETE, () -> listener.get().onErase(), "Delete", "Backspace");

    private final Action nudge =
            new Action("hint", Feather.HELP_CIRCLE, () -> listener.get().onNudge(), "H");

    public LearnView(Wording wording) {
        super(wording);
        keypad.minHeightProperty().bind(side.heightProperty().multiply(KEYPAD_SHARE));
    }

    @Override
    public void render(LearnState state) {
        board.render(state.board());
        state.keypad().ifPresent(keypad::render);
        Controls.show(keypad, state.keypad().isPresent());
        card.render(state.card());
    }

    @Override
    public Region main() {
        return board;
    }

    @Override
    public Region side() {
        return side;
    }

    @Override
    public List<List<Action>> menu() {
        return List.of();
    }

    @Override
    public List<Action> shortcuts() {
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
