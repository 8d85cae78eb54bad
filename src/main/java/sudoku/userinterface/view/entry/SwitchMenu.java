package sudoku.userinterface.view.entry;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.wording.Wording;

/** The rules that hold for the whole grid, each with a tick. The button says how many are on. */
final class SwitchMenu extends MenuButton {
    private final Wording wording;
    private final Consumer<List<Clue>> switched;
    private final Map<List<Clue>, CheckMenuItem> items = new LinkedHashMap<>();

    SwitchMenu(Wording wording, Consumer<List<Clue>> switched) {
        this.wording = wording;
        this.switched = switched;
        setId("switches");
        setMinWidth(USE_PREF_SIZE);
        Rules.all().stream()
                .filter(rule -> rule.gesture() == Gesture.SWITCH)
                .forEach(rule -> add(rule.id(), Message.of("rule." + rule.id() + ".switch"), List.of(Clue.of(rule))));
        add("windoku", Variant.WINDOKU.title(), Rules.WINDOWS);
    }

    void render(Layout layout) {
        items.forEach((clues, item) -> {
            item.setSelected(layout.clues().containsAll(clues));
            item.setVisible(!clues.equals(Rules.WINDOWS) || layout.size() == GridKind.USUAL.size());
        });
        long on = items.values().stream().filter(CheckMenuItem::isSelected).count();
        setText(on == 0 ? wording.text("action.switches") : wording.text("entry.switches", Term.count(on)));
    }

    private void add(String id, Message title, List<Clue> clues) {
        CheckMenuItem item = new CheckMenuItem(wording.text(title));
        item.setId("switch-" + id);
        item.setOnAction(event -> switched.accept(clues));
        items.put(clues, item);
        getItems().add(item);
    }
}
