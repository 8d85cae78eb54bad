package sudoku.userinterface.view.shell;

import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ButtonRow;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Prose;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** The rules and the main controls on one card, with the ways to learn more. */
final class HowToPlay {

    private static final List<String> TOPICS = List.of("goal", "digits", "notes", "stuck");

    private HowToPlay() {}

    static SheetView sheet(
            Wording wording, Supplier<IUserInterfaceContract.Shell.EventListener> listener, Runnable close) {
        VBox body = Controls.styled(new VBox(), "card-body");
        for (String topic : TOPICS) {
            body.getChildren()
                    .add(new VBox(
                            Controls.label(wording, "how." + topic + ".title", "tile-title"),
                            Prose.of(wording, Message.of("how." + topic))));
        }
        Button begin = Controls.button(
                wording,
                new Action("first-steps", Feather.PLAY, () -> listener.get().onFirstSteps()),
                "accent");
        Button keys = Controls.button(
                wording,
                new Action("keys", Feather.COMMAND, () -> listener.get().onSheet(Sheet.KEYS)));
        return new SheetView(
                wording,
                Sheet.HOW_TO_PLAY,
                close,
                begin::requestFocus,
                Controls.scrolling(body),
                new ButtonRow(begin, keys));
    }
}
