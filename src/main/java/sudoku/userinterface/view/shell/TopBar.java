package sudoku.userinterface.view.shell;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Screen;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** The tabs, the streak, the way to a new game, and the menu. Its free room is for toasts. */
final class TopBar extends HBox {

    static final List<Screen> TABS = List.of(Screen.PLAY, Screen.ENTER, Screen.LIBRARY, Screen.LEARN);

    /** In a narrower bar the streak gives way. */
    private static final double EMS_FOR_STREAK = 52;

    private final Wording wording;
    private final Segments<Screen> tabs;
    private final NoticeView toast;
    private final ToastSlot slot;
    private final Label streak = Controls.icon(Feather.ZAP, "streak-chip");
    private int days;
    private Screen screen = Screen.PLAY;

    TopBar(
            Wording wording,
            Supplier<IUserInterfaceContract.Shell.EventListener> listener,
            Button newGame,
            Button menu) {
        this.wording = wording;
        tabs = Segments.row(
                "tab",
                which -> wording.text("action.go-" + Ids.of(which)),
                which -> listener.get().onScreen(which));
        // In a lesson or a picture the tab above it is already chosen, so a click on it changes no choice.
        tabs.node().addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (screen.tab() != screen) {
                listener.get().onScreen(screen.tab());
            }
        });
        toast = Controls.styled(
                new NoticeView(wording, "toast", () -> listener.get().onToastOffer()), "toast");
        slot = new ToastSlot(toast);
        slot.setViewOrder(-1);
        streak.setId("streak");
        Controls.setTip(streak, wording.text("streak.tip"));
        getStyleClass().add("top-bar");
        getChildren().addAll(Controls.styled(tabs.node(), "tabs"), slot, streak, newGame, menu);
        setViewOrder(-1);
        Stream.of(widthProperty(), newGame.fontProperty())
                .forEach(property -> property.addListener(changed -> fitStreak()));
    }

    void render(ShellState state) {
        screen = state.screen();
        tabs.render(TABS, screen.tab());
        toast.render(state.toast());
        slot.requestLayout();
        days = state.streak();
        streak.setText(days == 0 ? "" : wording.text("streak.days", Term.count(days)));
        fitStreak();
    }

    private void fitStreak() {
        Controls.show(
                streak,
                days > 0 && getWidth() >= EMS_FOR_STREAK * streak.getFont().getSize());
    }
}
