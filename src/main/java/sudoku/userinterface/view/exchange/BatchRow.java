package sudoku.userinterface.view.exchange;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.wording.Wording;

/** A line of a booklet's contents: how many puzzles, of what level and kind. */
final class BatchRow extends HBox {
    private final List<GridKind> offeredKinds;

    private final Spinner<Integer> count = Controls.styled(new Spinner<>(1, PrintOrder.MOST, 1), "batch-count");
    private final Picker<Level> levels;
    private final Picker<GridKind> kinds;
    private final Action remove;
    private final Consumer<PrintOrder.Batch> changed;
    private PrintOrder.Batch shown;

    BatchRow(Wording wording, PrintOrder.Batch first, Consumer<PrintOrder.Batch> changed, Runnable removed) {
        this.changed = changed;
        shown = first;
        // A mix is made in New game, and a booklet begins with what was chosen there.
        offeredKinds = Stream.concat(Stream.of(first.kind()).filter(GridKind::isMix), GridKind.unmixed().stream())
                .toList();
        levels = new Picker<>(
                wording,
                "print-level",
                level -> wording.text("level." + level.id()),
                level -> changed.accept(new PrintOrder.Batch(shown.count(), shown.kind(), level)));
        kinds = new Picker<>(
                wording,
                "print-kind",
                kind -> wording.text(kind.title()),
                kind -> changed.accept(new PrintOrder.Batch(shown.count(), kind, shown.level())));
        remove = new Action("remove-batch", Feather.X, removed);
        count.setId("print-count");
        count.setEditable(true);
        count.setAccessibleText(wording.text("print.count"));
        count.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(edit -> edit.getControlNewText().matches("[0-9]{0,3}") ? edit : null));
        count.valueProperty().addListener((property, before, now) -> onCount(now));
        // The longest kind must not push the row out of its sheet.
        kinds.setMinWidth(0);
        kinds.setPrefWidth(0);
        kinds.setMaxWidth(Double.MAX_VALUE);
        setHgrow(kinds, Priority.ALWAYS);
        getStyleClass().add("batch");
        getChildren().addAll(count, levels, kinds, Controls.iconButton(wording, remove, "flat", "closer"));
    }

    void render(PrintOrder.Batch batch, List<Level> offered, boolean removable) {
        shown = batch;
        count.getValueFactory().setValue(batch.count());
        levels.render(offered, batch.level());
        kinds.render(offeredKinds, batch.kind());
        remove.setEnabled(removable);
    }

    /** Takes a count that is still being typed. */
    void commit() {
        count.commitValue();
    }

    @Override
    public void requestFocus() {
        count.requestFocus();
    }

    private void onCount(@Nullable Integer now) {
        if (now == null) {
            count.getValueFactory().setValue(shown.count());
        } else if (now != shown.count()) {
            changed.accept(new PrintOrder.Batch(now, shown.kind(), shown.level()));
        }
    }
}
