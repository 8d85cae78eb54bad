package sudoku.userinterface.view.play;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.Card;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Mode;
import sudoku.userinterface.PlayState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.CardView;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Keypad;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** The view of the game: the board, and beside it the clock, the modes, the keypad, the tools and the card. */
public final class UserInterfaceImpl extends PresentedView<IUserInterfaceContract.EventListener>
        implements IUserInterfaceContract.View, ScreenView {
    private static final double KEYPAD_SHARE = 0.26;

    private static final double LOW_EMS = 42;

    private final PlayActions actions = new PlayActions(listener);
    private final BoardView board = new BoardView(wording, listener::get);
    private final Label title = Controls.styled(new Label(), "heading");
    private final Label subtitle = Controls.styled(new Label(), "muted");
    private final SavingLabel saving = new SavingLabel(wording);
    private final Label time = Controls.styled(new Label(), "time");
    private final Button pause = Controls.iconButton(wording, actions.pause);
    private final Segments<Mode> modes = Segments.row(
            "mode",
            mode -> wording.text("mode." + Ids.of(mode)),
            mode -> listener.get().onMode(mode));
    private final Keypad keypad =
            new Keypad(wording, false, digit -> listener.get().onDigit(digit));
    private final CardView card = new CardView(wording, listener::get);
    private final HBox tools = Controls.tools(wording, actions.undo, actions.redo, actions.erase, actions.fillNotes);
    private final VBox curtain = Controls.styled(new VBox(), "curtain");
    private final VBox side = Controls.styled(new VBox(), "side");
    private PlayState.@Nullable Phase phase;

    public UserInterfaceImpl(Wording wording) {
        super(wording);
        time.setId("time");
        time.setMinWidth(Region.USE_PREF_SIZE);
        HBox head = Controls.styled(
                new HBox(new VBox(title, new HBox(subtitle, saving)), new Spacer(), time, pause), "side-head");

        keypad.minHeightProperty().bind(side.heightProperty().multiply(KEYPAD_SHARE));
        side.getChildren().addAll(head, modes.node(), keypad, tools, card);
        Button resume = Controls.button(wording, new Action("resume", Feather.PLAY, actions.pause::run, "P"), "accent");
        curtain.getChildren().addAll(Controls.label(wording, "game.paused", "curtain-title"), resume);
        board.setCover(curtain);
    }

    @Override
    public void render(PlayState state) {
        title.setText(wording.text(state.title()));
        subtitle.setText(wording.text(state.subtitle()));
        saving.render(state.saving());
        time.setText(state.time().map(wording::time).orElse(""));
        board.render(state.board());
        modes.render(List.of(Mode.values()), state.keypad().mode());
        keypad.render(state.keypad());
        card.render(state.card());
        actions.render(state);
        // In a low window, a whole explanation needs the keypad's room more than the keypad does.
        boolean crowded = state.card().body().size() > 1
                && !state.board().marks().isEmpty()
                && side.getHeight() < LOW_EMS * subtitle.getFont().getSize();
        boolean viewing = state.phase() == PlayState.Phase.VIEWING;
        Controls.show(
                keypad,
                !viewing && (!crowded || state.card().page() < state.card().pages()));
        Stream.of(modes.node(), tools).forEach(part -> Controls.show(part, !viewing && !crowded));
        card.confirm()
                .setEnabled(state.phase() != PlayState.Phase.PAUSED
                        && (viewing || state.card().tone() != Card.Tone.QUIET));
        if (state.phase() != phase) {
            phase = state.phase();
            boolean paused = phase == PlayState.Phase.PAUSED;
            Controls.markOnly(board, state.phase());
            Controls.setIcon(pause, paused ? Feather.PLAY : Feather.PAUSE);
            curtain.setVisible(paused);

            card.setDisable(paused);
            keypad.setDisable(phase != PlayState.Phase.PLAYING);
            modes.node().setDisable(phase != PlayState.Phase.PLAYING);
        }
    }

    @Override
    public void celebrate() {
        board.ripple();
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
        return actions.menu();
    }

    @Override
    public List<Action> shortcuts() {
        return Stream.concat(actions.shortcuts().stream(), Stream.of(card.confirm()))
                .toList();
    }

    @Override
    public List<String> gestures() {
        return List.of("digit", "move", "several", "clear", "note", "corner", "note-click", "digit-first");
    }

    @Override
    public Optional<BoardView> board() {
        return Optional.of(board);
    }
}
