package sudoku.userinterface.view.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.Ikon;
import sudoku.wording.Wording;

/** A menu under a button, made from the action tables each time that it opens. */
public final class ActionMenu {

    /** Actions that belong together, under the text of a key if they need a word. */
    public record Group(Optional<String> heading, List<Action> actions) {

        public static Group of(Action... actions) {
            return new Group(Optional.empty(), List.of(actions));
        }
    }

    private ActionMenu() {}

    public static void open(Wording wording, Control button, List<Group> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (Group group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.heading.ifPresent(key -> items.add(heading(wording.text(key))));
            group.actions.forEach(action -> items.add(item(wording, action)));
        }
        show(button, items);
    }

    /** It opens toward the middle of the window. */
    public static void show(Control button, List<MenuItem> items) {
        ContextMenu menu = new ContextMenu(items.toArray(MenuItem[]::new));
        Bounds bounds = button.localToScreen(button.getLayoutBounds());
        boolean low = button.localToScene(0, 0).getY() > button.getScene().getHeight() / 2;
        menu.setAnchorLocation(
                low ? PopupWindow.AnchorLocation.CONTENT_BOTTOM_RIGHT : PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        menu.setStyle(button.getScene().getRoot().getStyle());
        menu.show(button, bounds.getMaxX(), low ? bounds.getMinY() : bounds.getMaxY());
    }

    public static List<Action> actions(List<Group> groups) {
        return groups.stream().flatMap(group -> group.actions.stream()).toList();
    }

    private static MenuItem heading(String text) {
        MenuItem item = new MenuItem(text);
        item.getStyleClass().add("menu-heading");
        item.setDisable(true);
        return item;
    }

    private static MenuItem item(Wording wording, Action action) {
        MenuItem item = new MenuItem(action.label(wording), Controls.icon(action.icon()));
        item.setId("menu-" + action.id());
        item.setDisable(action.disabledProperty().get());
        item.setOnAction(event -> action.run());
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        return item;
    }

    /** A button that opens a menu. */
    public static Button button(Wording wording, String id, Ikon icon, List<Group> groups) {
        Button button = Controls.button(wording, new Action(id, icon, () -> {}));
        button.setOnAction(event -> open(wording, button, groups));
        return button;
    }
}
