package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;
import sudoku.wording.Wording;

/** One choice among several, in a list that drops down. */
public final class Picker<T> extends ComboBox<T> {
    private boolean rendering;

    public Picker(Wording wording, String id, Function<T, String> label, Consumer<T> chosen) {
        setId(id);
        setAccessibleText(wording.text("picker." + id));
        setButtonCell(new Cell<>(label));
        setCellFactory(list -> new Cell<>(label));
        setMinWidth(USE_PREF_SIZE);
        valueProperty().addListener((property, before, now) -> {
            if (!rendering && now != null) {
                chosen.accept(now);
            }
        });
    }

    public void render(List<T> offered, T selected) {
        rendering = true;
        if (!getItems().equals(offered)) {
            getItems().setAll(offered);
        }
        setValue(selected);
        rendering = false;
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
