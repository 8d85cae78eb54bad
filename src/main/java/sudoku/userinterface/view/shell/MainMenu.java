package sudoku.userinterface.view.shell;

import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.javafx.FontIcon;
import sudoku.userinterface.view.controls.Action;
import sudoku.wording.Wording;

/** The menu, made from the action tables each time that it opens. */
final class MainMenu {
    private MainMenu() {}

    static void open(Wording wording, Control button, List<List<Action>> groups) {
        ContextMenu menu = new ContextMenu();
        for (List<Action> group : groups) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(action -> menu.getItems().add(item(wording, action)));
        }
        Bounds bounds = button.localToScreen(button.getLayoutBounds());
        menu.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        menu.show(button, bounds.getMaxX(), bounds.getMaxY());
    }

    private static MenuItem item(Wording wording, Action action) {
        MenuItem item = new MenuItem(action.label(wording), new FontIcon(action.icon()));
        item.setId("menu-" + action.id());
        item.setDisable(action.disabledProperty().get());
        item.setOnAction(event -> action.run());
        action.keys().stream().findFirst().ifPresent(item::setAccelerator);
        return item;
    }
}
