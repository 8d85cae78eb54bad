package sudoku.userinterface.view.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Mode;
import sudoku.wording.Wording;

/** The digit buttons, each with how many of it remain. In color mode they are swatches. */
public final class Keypad extends GridPane {
    private static final PseudoClass ARMED = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    private record Key(StackPane pane, Button button, Label count) {}

    private final Wording wording;
    private final IntConsumer pressed;
    private final boolean low;
    private final List<Key> keys = new ArrayList<>();
    private @Nullable KeypadState shown;

    /** A low keypad has two rows, whatever the size of the grid. */
    public Keypad(Wording wording, boolean low, IntConsumer pressed) {
        this.wording = wording;
        this.low = low;
        this.pressed = pressed;
        getStyleClass().add("keypad");
    }

    public void render(KeypadState state) {
        if (state.equals(shown)) {
            return;
        }
        if (shown == null || !digits(shown).equals(digits(state))) {
            build(digits(state));
        }
        shown = state;
        Controls.markOnly(this, state.mode());
        for (int index = 0; index < keys.size(); index++) {
            Key key = keys.get(index);
            int digit = state.keys().get(index).digit();
            OptionalInt left = state.keys().get(index).left();
            key.count.setText(left.isEmpty() || low ? "" : tally(left.getAsInt()));
            key.pane.pseudoClassStateChanged(DONE, left.equals(OptionalInt.of(0)));
            key.pane.pseudoClassStateChanged(ARMED, digit != 0 && digit == state.armed());
            key.button.setAccessibleText(
                    state.mode() == Mode.COLOR
                            ? wording.text("color." + digit)
                            : left.isEmpty()
                                    ? key.button.getText()
                                    : wording.text(
                                            "keypad.key", Term.digit(digit), Term.count(Math.max(0, left.getAsInt()))));
        }
    }

    private static List<Integer> digits(KeypadState state) {
        return state.keys().stream().map(KeypadState.Key::digit).toList();
    }

    private static String tally(int left) {
        return left == 0 ? "✓" : left < 0 ? "+" + -left : Integer.toString(left);
    }

    private void build(List<Integer> digits) {
        int count = digits.size();
        int columns = low ? (count + 1) / 2 : count <= CellContent.COLORS && (count % 3 == 0 || count == 5) ? 3 : 4;
        keys.clear();
        getChildren().clear();
        getColumnConstraints().clear();
        getRowConstraints().clear();
        pseudoClassStateChanged(PseudoClass.getPseudoClass("crowded"), low || count > columns * 3);
        for (int index = 0; index < count; index++) {
            Key key = key(digits.get(index));
            keys.add(key);
            add(key.pane, index % columns, index / columns);
        }
        for (int column = 0; column < columns; column++) {
            getColumnConstraints()
                    .add(new ColumnConstraints(0, 1, Double.MAX_VALUE, Priority.ALWAYS, HPos.CENTER, true));
        }
        for (int row = 0; row * columns < count; row++) {
            getRowConstraints().add(new RowConstraints(0, 1, Double.MAX_VALUE, Priority.ALWAYS, VPos.CENTER, true));
        }
    }

    private Key key(int digit) {
        Button button = new Button(digit == 0 ? "0" : String.valueOf(DigitSet.symbol(digit)));
        button.setId("key-" + digit);
        button.setMinSize(0, 0);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        // The keyboard has digits of its own, so Tab need not stop at each of these.
        button.setFocusTraversable(false);
        button.setOnAction(event -> pressed.accept(digit));
        Label left = Controls.styled(new Label(), "count");
        left.setMouseTransparent(true);
        StackPane.setAlignment(left, Pos.TOP_RIGHT);
        return new Key(Controls.styled(new StackPane(button, left), "key", "color-" + digit), button, left);
    }
}
