package sudoku.userinterface.view.controls;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import sudoku.wording.Wording;

/** One choice among several, in a list that drops down. */
public final class Picker<T> extends ComboBox<T> {
    private @Nullable T reported;

    public Picker(Wording wording, String id, Function<T, String> label, Consumer<T> chosen) {
        setId(id);
        setAccessibleText(wording.text("picker." + id));
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : label.apply(item);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        setMinWidth(USE_PREF_SIZE);
        valueProperty().addListener((property, before, now) -> report(chosen));
        showingProperty().addListener((property, before, now) -> report(chosen));
        setOnShown(event -> {
            if (getSkin() instanceof ComboBoxListViewSkin<?> skin
                    && skin.getPopupContent() instanceof ListView<?> list) {
                list.scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - getVisibleRowCount() / 2));
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!isShowing() && Set.of(KeyCode.SPACE, KeyCode.UP, KeyCode.DOWN).contains(event.getCode())) {
                event.consume();
                show();
            }
        });
    }

    /** Fits the longest choice. The toolkit would measure the list, which gets its padding only when first opened. */
    @Override
    protected double computePrefWidth(double height) {
        double measured = super.computePrefWidth(height);
        if (!(getSkin() instanceof ComboBoxListViewSkin<?> skin && skin.getDisplayNode() instanceof Labeled shown)) {
            return measured;
        }
        Text sample = new Text();
        sample.setFont(shown.getFont());
        double longest = 0;
        for (T item : getItems()) {
            sample.setText(getConverter().toString(item));
            longest = Math.max(longest, sample.getLayoutBounds().getWidth());
        }
        return padded(shown, longest)
                + padded((Region) lookup(".arrow-button"), lookup(".arrow").prefWidth(height));
    }

    private double padded(Region part, double content) {
        return part.snappedLeftInset() + snapSizeX(content) + part.snappedRightInset();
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
}
