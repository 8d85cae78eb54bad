package sudoku.userinterface.view.entry;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuItem;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.view.controls.ActionMenu;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** The rules that hold for the whole grid, each with a tick. The button says how many are on. */
final class SwitchMenu extends Button {
    private final Wording wording;
    private final Consumer<List<Clue>> switched;
    private Layout layout = Layout.usual(GridKind.USUAL.size());

    SwitchMenu(Wording wording, Consumer<List<Clue>> switched) {
        this.wording = wording;
        this.switched = switched;
        setId("switches");
        setMinWidth(USE_PREF_SIZE);
        setContentDisplay(ContentDisplay.RIGHT);
        Controls.setIcon(this, Feather.CHEVRON_DOWN);
        setOnAction(event -> ActionMenu.show(this, items()));
    }

    void render(Layout now) {
        layout = now;
        long on = now.rules().stream()
                        .filter(rule -> rule.gesture() == Gesture.SWITCH)
                        .count()
                + (now.clues().containsAll(Rules.WINDOWS) ? 1 : 0);
        setText(on == 0 ? wording.text("action.switches") : wording.text("entry.switches", Term.count(on)));
    }

    private List<MenuItem> items() {
        return Stream.concat(
                        Rules.all().stream()
                                .filter(rule -> rule.gesture() == Gesture.SWITCH)
                                .map(rule -> item(
                                        rule.id(),
                                        Message.of("rule." + rule.id() + ".switch"),
                                        List.of(Clue.of(rule)))),
                        Stream.of(item("windoku", Variant.WINDOKU.title(), Rules.WINDOWS))
                                .filter(any -> layout.size() == GridKind.USUAL.size()))
                .toList();
    }

    private MenuItem item(String id, Message title, List<Clue> clues) {
        MenuItem item = new MenuItem(
                wording.text(title),
                Controls.icon(layout.clues().containsAll(clues) ? Feather.CHECK_SQUARE : Feather.SQUARE));
        item.setId("switch-" + id);
        item.setOnAction(event -> switched.accept(clues));
        return item;
    }
}
