package sudoku.userinterface.view.shell;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ActionMenu;
import sudoku.userinterface.view.controls.Transfers;

/** The table of what can be done on every screen: the main menu, and the keys for the tabs and the size of the text. */
final class ShellActions {
    final Action newGame;
    final Action openMenu;
    final List<ActionMenu.Group> menu;
    private final List<Action> all;

    /** {@code toggle} opens a sheet, or closes it if it is open. */
    ShellActions(
            Supplier<IUserInterfaceContract.Shell.EventListener> listener,
            Consumer<Sheet> toggle,
            Runnable starting,
            Runnable opening,
            Runnable quitting) {
        newGame = new Action("new-game", Feather.PLUS, starting, "Shortcut+N");
        openMenu = new Action("menu", Feather.MENU, opening, "F10");
        menu = List.of(
                ActionMenu.Group.of(
                        newGame,
                        new Action("open", Feather.FOLDER, () -> listener.get().onOpen(), "Shortcut+O"),
                        new Action(
                                "paste",
                                Feather.CLIPBOARD,
                                () -> Transfers.handOver(Clipboard.getSystemClipboard(), listener.get()),
                                "Shortcut+V"),
                        new Action("export", Feather.SHARE, () -> toggle.accept(Sheet.EXPORT), "Shortcut+Shift+E"),
                        new Action("print", Feather.PRINTER, () -> toggle.accept(Sheet.PRINT), "Shortcut+P")),
                ActionMenu.Group.of(
                        new Action("settings", Feather.SLIDERS, () -> toggle.accept(Sheet.SETTINGS), "Shortcut+Comma"),
                        new Action(
                                "how-to-play", Feather.HELP_CIRCLE, () -> toggle.accept(Sheet.HOW_TO_PLAY), "Shift+F1"),
                        new Action("keys", Feather.COMMAND, () -> toggle.accept(Sheet.KEYS), "F1"),
                        new Action("about-sudoku", Feather.INFO, () -> toggle.accept(Sheet.ABOUT)),
                        new Action("quit", Feather.LOG_OUT, quitting, "Shortcut+Q")));
        all = Stream.of(ActionMenu.actions(menu), tabKeys(listener), textKeys(listener), List.of(openMenu))
                .flatMap(List::stream)
                .toList();
    }

    /** Leaves out those that a screen has its own way to do. */
    List<Action> beside(List<Action> screens) {
        List<String> own = screens.stream().map(Action::id).toList();
        return all.stream().filter(action -> !own.contains(action.id())).toList();
    }

    private static List<Action> tabKeys(Supplier<IUserInterfaceContract.Shell.EventListener> listener) {
        return TopBar.TABS.stream()
                .map(which -> new Action(
                        "go-" + Ids.of(which),
                        Feather.LAYOUT,
                        () -> listener.get().onScreen(which),
                        "Alt+" + (TopBar.TABS.indexOf(which) + 1)))
                .toList();
    }

    private static List<Action> textKeys(Supplier<IUserInterfaceContract.Shell.EventListener> listener) {
        return List.of(
                new Action(
                        "larger-text",
                        Feather.ZOOM_IN,
                        () -> listener.get().onSettings(now -> now.withText(true)),
                        "Shortcut+Plus",
                        "Shortcut+Equals",
                        "Shortcut+Shift+Equals",
                        "Shortcut+Add"),
                new Action(
                        "smaller-text",
                        Feather.ZOOM_OUT,
                        () -> listener.get().onSettings(now -> now.withText(false)),
                        "Shortcut+Minus",
                        "Shortcut+Subtract"));
    }
}
