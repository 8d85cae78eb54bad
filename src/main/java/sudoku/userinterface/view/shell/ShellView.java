package sudoku.userinterface.view.shell;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.game.Settings;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Screen;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.ShellState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.board.SudokuTextField;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ActionMenu;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Motion;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.userinterface.view.controls.Typefaces;
import sudoku.wording.Language;
import sudoku.wording.Wording;

/** The window: a top bar, notices, and one screen with its side column or a sheet. */
public final class ShellView extends PresentedView<IUserInterfaceContract.Shell.EventListener>
        implements IUserInterfaceContract.Shell.View {

    private final String system = System.getProperty("os.name");

    private final Stage stage;
    private final Desktop desktop;
    private final Map<Sheet, SheetContent> contents = new EnumMap<>(Sheet.class);
    private final Map<Screen, ScreenView> screens = new EnumMap<>(Screen.class);
    private final Map<Sheet, SheetView> sheets = new EnumMap<>(Sheet.class);
    private final WindowRoot root;

    private final Notices notices = new Notices(wording, listener::get);
    private final Columns columns;
    private final TopBar bar;
    private final About about;

    /** The system's own, for a script that Inter lacks. */
    private final Optional<String> typeface;

    private final ShellActions actions;

    /** The toolkit outlives the window, so it holds this only weakly. */
    private final ChangeListener<ColorScheme> desktopTheme = (property, before, now) -> dress();

    private final Button menuButton;
    private final Scene scene;
    private @Nullable SettingsView settingsView;
    private Settings.@Nullable Theme theme;
    private Screen screen = Screen.PLAY;
    private Sheet sheet = Sheet.NONE;

    public ShellView(Wording wording, Stage stage, Settings settings, About about) {
        super(wording);
        this.about = about;
        typeface = Typefaces.installed(wording.fonts());
        root = new WindowRoot(typeface.orElse(Typefaces.REGULAR), settings.textSize());
        columns = new Columns(root.em(), notices);
        this.stage = stage;
        desktop = new Desktop(wording, stage);
        actions = new ShellActions(
                listener::get,
                which -> listener.get().onSheet(sheet == which ? Sheet.NONE : which),
                this::toggleNewGame,
                this::openMenu,
                stage::close);
        menuButton = Controls.iconButton(wording, actions.openMenu, "flat");
        bar = new TopBar(wording, listener::get, Controls.button(wording, actions.newGame), menuButton);
        root.getChildren().addAll(bar, columns);
        VBox.setVgrow(columns, Priority.ALWAYS);

        Dimension2D size = WindowSize.next(stage, settings.window());
        scene = new Scene(new Region(), size.getWidth(), size.getHeight());
        root.resize(size.getWidth(), size.getHeight());
        listen();
    }

    public void add(Screen which, ScreenView view) {
        screens.put(which, view);
    }

    public void add(Sheet which, SheetContent content) {
        contents.put(which, content);
    }

    public void offer(List<Language> languages) {
        settingsView().offer(languages);
    }

    public void afterFirstFrame(Runnable then) {
        WindowSize.afterFirstFrame(scene, then);
    }

    public void show(Settings.Window window) {
        stage.setTitle(wording.text("app.name"));
        stage.getIcons().setAll(new Image(Themes.url("icon-32.png")), new Image(Themes.url("icon-128.png")));
        if (!stage.isShowing()) {
            columns.withholdSide(true);
            afterFirstFrame(() -> columns.withholdSide(false));
        }
        stage.setScene(scene);
        // Every change to a scene's nodes or sheets has them matched again, so the two meet only now.
        scene.setRoot(root);
        WindowSize.show(stage, window, change -> listener.get().onSettings(change));
        focusScreen();
        if (system.startsWith("Mac")) {
            Platform.runLater(() -> SystemMenus.install(wording, root, new Targets()));
        }
    }

    @Override
    public void render(ShellState state) {
        if (state.settings().theme() != theme) {
            theme = state.settings().theme();
            dress();
        }
        root.setTextSize(state.settings().textSize());
        Motion.allow(scene, state.settings().has(Settings.Option.MOTION));
        notices.render(state);
        bar.render(state);
        boolean moved = state.screen() != screen || state.sheet() != sheet;
        if (sheet != state.sheet()) {
            Optional.ofNullable(contents.get(sheet)).ifPresent(SheetContent::onClosed);
        }
        if (moved) {
            sheets.remove(Sheet.KEYS);
        }
        screen = state.screen();
        sheet = state.sheet();
        Optional<Region> side = sheet == Sheet.NONE ? showing().side() : Optional.of(sheetView(state.settings()));
        Optional<Region> own = Optional.ofNullable(contents.get(sheet)).flatMap(SheetContent::main);
        columns.show(own.orElse(showing().main()), side, own.isPresent());
        if (moved && sheet == Sheet.NONE) {
            showing().main().applyCss();
            focusScreen();
        } else if (moved) {
            // Controls inside a scroll pane join the scene only with its skin.
            side.ifPresent(Region::applyCss);
            side.ifPresent(Region::requestFocus);
        }
    }

    @Override
    public void copy(String text) {
        Desktop.copy(text);
    }

    @Override
    public void copyImage(byte[] png) {
        Desktop.copyImage(png);
    }

    @Override
    public Optional<Path> chooseFile() {
        return desktop.chooseFile();
    }

    @Override
    public Optional<Path> chooseTarget(String fileName) {
        return desktop.chooseTarget(fileName);
    }

    private SheetView sheetView(Settings settings) {
        Runnable close = () -> listener.get().onSheet(Sheet.NONE);
        return switch (sheet) {
            case HOW_TO_PLAY ->
                sheets.computeIfAbsent(sheet, missing -> HowToPlay.sheet(wording, listener::get, close));
            case ABOUT -> sheets.computeIfAbsent(sheet, missing -> about.sheet(wording, close));
            case NONE, CALENDAR, EXPORT, PRINT ->
                sheets.computeIfAbsent(
                        sheet,
                        missing -> Objects.requireNonNull(contents.get(missing)).sheet(close));
            case KEYS ->
                sheets.computeIfAbsent(
                        sheet,
                        missing -> KeyHelp.sheet(
                                wording,
                                showing().gestures(),
                                Stream.concat(screenActions().stream(), shellActions().stream())
                                        .toList(),
                                close));
            case SETTINGS -> settingsView().render(settings);
        };
    }

    private SettingsView settingsView() {
        if (settingsView == null) {
            settingsView = new SettingsView(
                    wording,
                    change -> listener.get().onSettings(change),
                    () -> listener.get().onSheet(Sheet.NONE));
        }
        return settingsView;
    }

    private void toggleNewGame() {
        if (screen == Screen.NEW_GAME) {
            listener.get().onBack();
        } else {
            listener.get().onScreen(Screen.NEW_GAME);
        }
    }

    private void listen() {
        Platform.getPreferences().colorSchemeProperty().addListener(new WeakChangeListener<>(desktopTheme));
        Desktop.acceptDrops(scene, listener::get);
        Announcer.install(scene, root);
        scene.addEventFilter(KeyEvent.ANY, new Keyboard(scene, new Targets(), system)::filter);
        // After a click, the next key is meant for the board, not for the button that was clicked.
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, event -> {
            if (sheet == Sheet.NONE
                    && !(scene.getFocusOwner() instanceof TextInputControl)
                    && !(scene.getFocusOwner() instanceof Picker<?>)) {
                showing().board().ifPresent(BoardView::requestFocus);
            }
        });
        // The toolkit hands the focus of a button that has gone to the window's first control.
        scene.focusOwnerProperty().addListener((property, before, now) -> {
            if (sheet == Sheet.NONE
                    && before != null
                    && !Controls.isShowing(before)
                    && !(now instanceof SudokuTextField)) {
                Platform.runLater(() ->
                        showing().board().filter(board -> sheet == Sheet.NONE).ifPresent(BoardView::requestFocus));
            }
        });
        columns.setOnMousePressed(event -> {
            if (columns.equals(event.getTarget()) || event.getTarget() instanceof BoardView) {
                showing().board().ifPresentOrElse(BoardView::deselect, this::closeSheet);
            }
        });
        stage.iconifiedProperty()
                .when(scene.windowProperty().isNotNull())
                .addListener((property, before, minimized) -> {
                    if (minimized) {
                        listener.get().onMinimized();
                    } else {
                        // What changed while the window was minimized was never drawn. A new fill has all of it drawn
                        // again.
                        Paint fill = scene.getFill();
                        scene.setFill(Color.GRAY);
                        scene.setFill(fill);
                    }
                });
    }

    private void openMenu() {
        closeSheet();
        ActionMenu.open(wording, menuButton, actions.menu);
    }

    private void dress() {
        Optional.ofNullable(theme).ifPresent(chosen -> Themes.apply(scene, chosen, typeface));
    }

    private boolean closeSheet() {
        boolean open = sheet != Sheet.NONE;
        if (open) {
            listener.get().onSheet(Sheet.NONE);
        }
        return open;
    }

    private void focusScreen() {
        showing().main().requestFocus();
    }

    private List<Action> screenActions() {
        return showing().actions();
    }

    private List<Action> shellActions() {
        return actions.beside(screenActions());
    }

    private ScreenView showing() {
        return Objects.requireNonNull(screens.get(screen));
    }

    private final class Targets implements Keyboard.Targets {
        @Override
        public List<Action> screenActions() {
            return sheet != Sheet.NONE && showing().side().isEmpty() ? List.of() : ShellView.this.screenActions();
        }

        @Override
        public List<Action> shellActions() {
            return ShellView.this.shellActions();
        }

        @Override
        public Optional<BoardView> board() {
            // A digit typed while sizes or counts are on show is not meant for the game behind them.
            return showing().board().filter(board -> !contents.containsKey(sheet));
        }

        @Override
        public boolean closeSheet() {
            return ShellView.this.closeSheet();
        }

        @Override
        public boolean dismissNotice() {
            return listener.get().onCancel() || notices.dismiss();
        }
    }
}
