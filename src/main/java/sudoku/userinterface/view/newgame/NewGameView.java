package sudoku.userinterface.view.newgame;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.NewGameState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** The choice of size and level, and the button that starts a game. */
public final class NewGameView extends PresentedView<IUserInterfaceContract.NewGame.EventListener>
        implements IUserInterfaceContract.NewGame.View, SheetContent {
    private final Segments<Variant> variants = Segments.row(
            "variant",
            variant -> wording.text("variant." + Ids.of(variant)),
            variant -> listener.get().onVariant(variant));
    private final Segments<Integer> sizes =
            Segments.row("size", String::valueOf, size -> listener.get().onSize(size));
    private final Segments<Level> levels = Segments.list(
            wording,
            "level",
            level -> "level." + level.id(),
            this::about,
            level -> listener.get().onLevel(level));
    private final Button start = Controls.styled(new Button(), "accent", "wide");
    private final ProgressBar progress = Controls.styled(new ProgressBar(0), "small");
    private boolean busy;
    private boolean killer;

    public NewGameView(Wording wording) {
        super(wording);
        start.setId("start");
        start.setOnAction(event -> startOrCancel());
        progress.setMaxWidth(Double.MAX_VALUE);
    }

    @Override
    public void render(NewGameState state) {
        busy = state.busy();
        if (killer != (state.kind().variant() == Variant.KILLER)) {
            killer = !killer;
            levels.relabel();
        }
        variants.render(List.of(Variant.values()), state.kind().variant());
        sizes.render(GridKind.sizes(state.kind().variant()), state.kind().size());
        levels.render(state.levels(), state.level());
        start.setText(wording.text(busy ? "new.cancel" : "new.start"));
        progress.setVisible(busy);
        // A bar without an end animates, visible or not.
        progress.setProgress(busy ? ProgressBar.INDETERMINATE_PROGRESS : 0);
    }

    @Override
    public SheetView sheet(Runnable close) {
        VBox choices = Controls.styled(new VBox(variants.node(), sizes.node(), levels.node()), "sheet-body");
        return new SheetView(
                        wording,
                        Sheet.NEW_GAME,
                        close,
                        levels::requestFocus,
                        Controls.scrolling(choices),
                        progress,
                        start)
                .onEnter(() -> listener.get().onStart());
    }

    /** A puzzle that arrived after its sheet had closed would take the player by surprise. */
    @Override
    public void onClosed() {
        listener.get().onCancel();
    }

    private String about(Level level) {
        return (killer ? "level.killer." : "level.") + level.id() + ".about";
    }

    private void startOrCancel() {
        if (busy) {
            listener.get().onCancel();
        } else {
            listener.get().onStart();
        }
    }
}
