package sudoku.userinterface.view.entry;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.ScreenView;
import sudoku.userinterface.view.board.BoardView;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ActionMenu;
import sudoku.userinterface.view.controls.CardView;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Keypad;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SideColumn;
import sudoku.userinterface.view.controls.Transfers;
import sudoku.wording.Wording;

/** The grid being entered, and beside it the size, a keypad, the tools, the verdict and the way to play it. */
public final class EntryView extends PresentedView<IUserInterfaceContract.Entry.EventListener>
        implements IUserInterfaceContract.Entry.View, ScreenView {

    /** Cages with sums have a tool of their own. */
    private static final List<Rule> DRAWN = Rules.all().stream()
            .filter(rule -> rule.gesture() != Gesture.SWITCH && !rule.equals(Rules.CAGE))
            .toList();

    private final BoardView board = new BoardView(wording, listener::get);
    private final Picker<Integer> sizes = new Picker<>(
            wording,
            "draft-size",
            size -> wording.text("size.square", Term.count(size)),
            size -> listener.get().onSize(size));
    private final SwitchMenu switches =
            new SwitchMenu(wording, clues -> listener.get().onSwitch(clues));
    private final Picker<Rule> rules = new Picker<>(
            wording,
            "clue-rule",
            rule -> wording.text("rule." + rule.id() + ".title"),
            rule -> listener.get().onRule(rule));
    private final Segments<EntryState.Tool> tools = Segments.row(
            "tool",
            tool -> wording.text("tool." + Ids.of(tool)),
            tool -> listener.get().onTool(tool));
    private EntryState.Tool tool = EntryState.Tool.DIGITS;
    private final Keypad keypad = new Keypad(wording, digit -> listener.get().onDigit(digit));
    private final CardView card = new CardView(wording, listener::get);
    private final TextField name = new TextField();
    private final SideColumn side;
    private final Action undo =
            new Action("undo", Feather.CORNER_UP_LEFT, () -> listener.get().onUndo(), "Shortcut+Z");
    private final Action redo = new Action(
            "redo", Feather.CORNER_UP_RIGHT, () -> listener.get().onRedo(), "Shortcut+Y", "Shortcut+Shift+Z");
    private final Action play =
            new Action("play-it", Feather.PLAY, () -> listener.get().onPlay());
    private final Action enter =
            new Action("enter", Feather.PLAY, () -> listener.get().onEnterKey(), "Enter");
    private final HBox head;
    private final VBox variants;
    private final HBox buttons;
    private final HBox playRow;
    private final Button playButton = Controls.button(wording, play, "accent");
    private final Button setter = Controls.button(
            wording,
            new Action("setter", Feather.CHEVRON_DOWN, () -> listener.get().onToggleSetter()),
            "flat");
    private final List<ActionMenu.Group> menu;
    private final List<Action> shortcuts;
    private DigitSet digits = DigitSet.NONE;
    private boolean rendering;

    public EntryView(Wording wording) {
        super(wording);
        Action skip =
                new Action("skip", Feather.CHEVRONS_RIGHT, () -> listener.get().onSkip(), "Space", "'.'");
        Action back =
                new Action("backspace", Feather.DELETE, () -> listener.get().onBackspace(), "Backspace");
        Action paste = new Action(
                "paste",
                Feather.CLIPBOARD,
                () -> Transfers.handOver(Clipboard.getSystemClipboard(), listener.get()),
                "Shortcut+V");
        menu = menu();
        Action nextTool =
                new Action("next-tool", Feather.REPEAT, () -> listener.get().onTool(next(tool)), "T");
        Action crossed = new Action("diagonals", Feather.X, () -> listener.get().onSwitch(Rules.DIAGONALS), "X");
        Action nextRule = new Action("next-rule", Feather.PEN_TOOL, () -> turnRule(1), "C");
        Action lastRule = new Action("previous-rule", Feather.PEN_TOOL, () -> turnRule(-1), "Shift+C");
        Action openSwitches = new Action("switches", Feather.CHECK_SQUARE, this::openSwitches, "G");

        rules.setOnHidden(event -> board.requestFocus());
        rules.setMinWidth(0);
        rules.setPrefWidth(0);
        rules.setMaxWidth(Double.MAX_VALUE);
        rules.setVisibleRowCount(12);
        sizes.setOnHidden(event -> board.requestFocus());
        shortcuts = List.of(nextTool, nextRule, lastRule, openSwitches, crossed, skip, back, undo, paste, enter);

        head = Controls.styled(new HBox(sizes, switches, new Spacer(), setter), "side-head");

        variants = Controls.styled(new VBox(tools.node(), rules), "section");
        buttons = Controls.tools(
                wording,
                ActionMenu.button(wording, "more-tools", Feather.MORE_HORIZONTAL, menu),
                skip,
                back,
                undo,
                paste);
        playRow = playRow();

        side = new SideColumn(head, variants, keypad, buttons, card, playRow);
    }

    @Override
    public void render(EntryState state) {
        rendering = true;
        if (!name.getText().equals(state.name())) {
            name.setText(state.name());
        }
        rendering = false;
        tool = state.tool();
        digits = DigitSet.upTo(state.board().geometry().size());
        sizes.render(EntryState.SIZES, state.board().geometry().size());
        switches.render(state.board().layout());
        Controls.show(switches, state.setter());
        setter.setContentDisplay(state.setter() ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.RIGHT);
        rules.render(DRAWN, state.rule());
        Controls.show(rules, tool == EntryState.Tool.CLUES);
        tools.render(List.of(EntryState.Tool.values()), tool);
        board.render(state.board());
        keypad.render(state.keypad());
        card.render(state.card(), state.cardLeads());
        playButton.getStyleClass().remove("accent");
        if (!state.cardLeads()) {
            playButton.getStyleClass().add("accent");
        }
        if (variants.isManaged() != state.setter()) {
            Controls.setIcon(setter, state.setter() ? Feather.CHEVRON_UP : Feather.CHEVRON_DOWN);
        }

        undo.setEnabled(state.canUndo());
        redo.setEnabled(state.canRedo());
        side.show(
                state.viewing()
                        ? new SideColumn.Plan(List.of(card), card, false, List.of())
                        : new SideColumn.Plan(
                                Stream.<Region>of(head, variants, keypad, buttons, card, playRow)
                                        .filter(part -> state.setter() || !part.equals(variants))
                                        .toList(),
                                keypad,
                                true,
                                state.setter() ? List.of(buttons, keypad) : List.of(head, buttons, keypad)));
    }

    @Override
    public Region main() {
        return board;
    }

    @Override
    public Optional<Region> side() {
        return Optional.of(side);
    }

    @Override
    public List<Action> actions() {
        return Stream.concat(shortcuts.stream(), ActionMenu.actions(menu).stream())
                .filter(action -> action.keys().stream().noneMatch(this::isDigit))
                .toList();
    }

    @Override
    public List<String> gestures() {
        return List.of("digit", "move", "several");
    }

    @Override
    public Optional<BoardView> board() {
        return Optional.of(board);
    }

    /** On a large grid, a letter that is a digit there belongs to the board. */
    private boolean isDigit(KeyCombination key) {
        return key instanceof KeyCodeCombination press
                && press.getCode().isLetterKey()
                && press.getShortcut() != KeyCombination.ModifierValue.DOWN
                && digits.contains(DigitSet.digitOf(press.getCode().getName().charAt(0)));
    }

    private static EntryState.Tool next(EntryState.Tool tool) {
        List<EntryState.Tool> all = List.of(EntryState.Tool.values());
        return all.get((all.indexOf(tool) + 1) % all.size());
    }

    /** The first press only takes up the tool. */
    private void turnRule(int places) {
        int index = DRAWN.indexOf(rules.getValue()) + (tool == EntryState.Tool.CLUES ? places : 0);
        listener.get().onRule(DRAWN.get(Math.floorMod(index, DRAWN.size())));
    }

    private void openSwitches() {
        if (!switches.isVisible()) {
            listener.get().onToggleSetter();
        }
        switches.fire();
    }

    private HBox playRow() {
        name.setId("draft-name");
        name.setPromptText(wording.text("entry.name"));
        name.setAccessibleText(name.getPromptText());
        name.setOnAction(event -> play.run());
        name.textProperty().addListener((property, before, now) -> {
            if (!rendering) {
                listener.get().onName(now);
            }
        });
        name.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                board.requestFocus();
            }
        });
        // The keypad takes no focus, so without this the next digit typed would go into the name.
        keypad.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> board.requestFocus());
        HBox.setHgrow(name, Priority.ALWAYS);
        playButton.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.styled(new HBox(name, playButton), "button-row", "main-actions");
    }

    private List<ActionMenu.Group> menu() {
        return List.of(
                ActionMenu.Group.of(
                        task(EntryState.Task.SOLVE_CELL, Feather.SKIP_FORWARD, "H"),
                        task(EntryState.Task.SOLVE_ALL, Feather.FAST_FORWARD, "Shift+H"),
                        task(EntryState.Task.SOLUTIONS, Feather.LAYERS, "S"),
                        task(EntryState.Task.CANDIDATES, Feather.EDIT_3, "Shortcut+L")),
                ActionMenu.Group.of(
                        task(EntryState.Task.RANDOM_GRID, Feather.SHUFFLE, "Shortcut+R"),
                        task(EntryState.Task.PATTERN, Feather.GRID, "P"),
                        task(EntryState.Task.NEEDLESS, Feather.SCISSORS, "N")),
                ActionMenu.Group.of(
                        redo,
                        new Action(
                                "erase", Feather.X_SQUARE, () -> listener.get().onErase(), "Delete"),
                        new Action(
                                "clear", Feather.TRASH_2, () -> listener.get().onClear(), "Shortcut+Shift+R")),
                ActionMenu.Group.of(
                        new Action("copy", Feather.COPY, () -> listener.get().onCopyLine(), "Shortcut+C"),
                        new Action(
                                "copy-base64",
                                Feather.COPY,
                                () -> listener.get().onCopyBase64(),
                                "Shortcut+Shift+C")));
    }

    private Action task(EntryState.Task task, Feather icon, String key) {
        return new Action(Ids.of(task), icon, () -> listener.get().onTask(task), key);
    }
}
