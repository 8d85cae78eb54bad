package sudoku.userinterface.view.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.board.SudokuTextField;
import sudoku.userinterface.view.controls.Action;

/** Decides who gets a key: a text field, the focused control, an action, or the board. */
final class Keyboard {
    /** What the keys can reach just now. */
    interface Targets {
        List<Action> screenActions();

        List<Action> shellActions();

        Optional<BoardView> board();

        /** Returns whether there was one to close. */
        boolean closeSheet();

        /** Cancels what the player is waiting for, or else puts a warning away. Returns whether there was either. */
        boolean dismissNotice();
    }

    private final Scene scene;
    private final Targets targets;
    private final UnaryOperator<KeyEvent> layout;

    Keyboard(Scene scene, Targets targets, String system) {
        this.scene = scene;
        this.targets = targets;
        layout = system.startsWith("Windows")
                ? new ShiftedKeypad(
                        System::nanoTime,
                        () -> Platform.isKeyLocked(KeyCode.NUM_LOCK).orElse(false))
                : system.startsWith("Mac") ? UnaryOperator.identity() : new AzertyDigits();
    }

    void filter(KeyEvent sent) {
        KeyEvent event = layout.apply(sent);
        Node focus = scene.getFocusOwner();
        boolean onBoard = focus == null || focus instanceof SudokuTextField;
        if (!onBoard && isForControl(focus, event)) {
            return;
        }
        boolean escape = event.getEventType() == KeyEvent.KEY_PRESSED && event.getCode() == KeyCode.ESCAPE;
        if ((escape && (targets.closeSheet() || targets.dismissNotice())) || runAction(event) || toBoard(event)) {
            sent.consume();
        }
    }

    private boolean runAction(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            return false;
        }
        Optional<Action> own = targets.screenActions().stream()
                .filter(action -> action.matches(event))
                .min(Comparator.comparing(action -> action.disabledProperty().get()));
        // What a screen's action has to say appears in the side column, where a sheet would hide it.
        own.ifPresent(action -> targets.closeSheet());
        Optional<Action> found = own.or(() -> targets.shellActions().stream()
                .filter(action -> action.matches(event))
                .findFirst());
        found.ifPresent(Action::run);
        return found.isPresent();
    }

    private boolean toBoard(KeyEvent event) {
        Optional<BoardView> taker = targets.board().filter(board -> board.keys().handle(event));
        taker.ifPresent(board -> {
            targets.closeSheet();
            board.requestFocus();
        });
        return taker.isPresent();
    }

    private static boolean isForControl(Node focus, KeyEvent event) {
        KeyCode code = event.getCode();
        // A spinner keeps the focus itself, and passes keys on to its text field.
        if (focus instanceof TextInputControl || (focus instanceof Spinner<?> && code != KeyCode.ESCAPE)) {
            return !code.isFunctionKey() && !(event.isShortcutDown() && code == KeyCode.Q);
        }
        return code.isNavigationKey() || code == KeyCode.SPACE || code == KeyCode.ENTER;
    }
}
