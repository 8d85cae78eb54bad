package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import sudoku.wording.Wording;

/** One choice among several, in a list that drops down. */
public final class Picker<T> extends ComboBox<T> {
    private @Nullable T reported;

    public Picker(Wording wording, String id, Function<T, String> label, Consumer<T> chosen) {
        setId(id);
        setAccessibleText(wording.text("picker." + id));
        setButtonCell(new Cell<>(label));
        setCellFactory(list -> new Cell<>(label));
        setMinWidth(USE_PREF_SIZE);
        valueProperty().addListener((property, before, now) -> report(chosen));
        showingProperty().addListener((property, before, now) -> report(chosen));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!isShowing() && Set.of(KeyCode.SPACE, KeyCode.UP, KeyCode.DOWN).contains(event.getCode())) {
                event.consume();
                show();
            }
        });
    }

    /** A choice counts once the list has closed, so that the arrows can pass over the others. */
    private void report(Consumer<T> chosen) {
        T value = getValue();
        if (!isShowing() && value != null && !value.equals(reported)) {
            reported = value;
            chosen.accept(value);
        }
    }

    public void render(List<T> offered, T selected) {
        if (!isShowing()) {
            reported = selected;
            setValue(selected);
            if (!getItems().equals(offered)) {
                getItems().setAll(offered);
                setValue(selected);
            }
        }
    }

    private static final class Cell<T> extends ListCell<T> {
        private final Function<T, String> label;

        Cell(Function<T, String> label) {
            this.label = label;
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            setText(item == null ? "" : label.apply(item));
        }
    }
}
