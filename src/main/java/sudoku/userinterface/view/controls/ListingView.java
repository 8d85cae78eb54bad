package sudoku.userinterface.view.controls;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Listing;
import sudoku.wording.Wording;

/** A card's chart and list. The arrows reach it through the presenter, so it never takes the focus. */
final class ListingView extends VBox {
    private static final double ROW_EMS = 2.1;

    private final Wording wording;
    private final Bars chart;
    private final ListView<Listing.Row> list = Controls.styled(new ListView<>(), "listing");
    private final FlowPane legend = Controls.styled(new FlowPane(), "legend");
    private final Label ruler = Controls.ruler(this);
    private final IntConsumer picked;

    ListingView(Wording wording, IntConsumer picked) {
        this.wording = wording;
        this.picked = picked;
        chart = new Bars(wording, picked);
        list.setId("listing");
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new RowCell());
        list.setMinHeight(0);
        list.fixedCellSizeProperty().bind(ruler.fontProperty().map(font -> Math.rint(ROW_EMS * font.getSize())));
        list.prefHeightProperty()
                .bind(list.fixedCellSizeProperty()
                        .multiply(Bindings.size(list.getItems()).add(0.4)));
        getStyleClass().add("listing-box");
        getChildren().addAll(chart, legend, list);
        setVgrow(list, Priority.ALWAYS);
        setVgrow(this, Priority.ALWAYS);
        setMinHeight(0);
        list.heightProperty().addListener(changed -> Platform.runLater(this::reveal));
    }

    void render(Listing listing) {
        Controls.show(chart, !listing.bars().isEmpty());
        chart.render(listing.bars(), listing.selected());
        Controls.show(legend, !listing.legend().isEmpty());
        if (!listing.rows().equals(list.getItems())) {
            legend.getChildren().setAll(listing.legend().stream().map(this::key).toList());
            // The list has no cells to scroll among until it has been laid out.
            Platform.runLater(this::reveal);
            list.getItems().setAll(listing.rows());
        }
        list.getSelectionModel().select(listing.selected());
        reveal();
    }

    /** Scrolls no further than it must, so that a row that was clicked stays under the pointer. */
    private void reveal() {
        list.applyCss();
        list.layout();
        int index = list.getSelectionModel().getSelectedIndex();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
                && flow.getFirstVisibleCell() != null
                && index >= 0) {
            flow.scrollTo(index);
        } else {
            list.scrollTo(index);
        }
    }

    private Label key(Listing.Key key) {
        Region swatch = Controls.styled(new Region(), "chart-column", "swatch");
        Controls.mark(swatch, key.tone(), true);
        return Controls.styled(new Label(wording.text(key.meaning()), swatch), "muted", "small-text");
    }

    private final class RowCell extends ListCell<Listing.Row> {
        private final Label title = new Label();
        private final Label detail = Controls.styled(new Label(), "muted");
        private final HBox row = new HBox(title, new Spacer(), detail);

        RowCell() {
            setPrefWidth(0);
            detail.setMinWidth(USE_PREF_SIZE);
            row.setAlignment(Pos.CENTER_LEFT);
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                event.consume();
                if (!isEmpty()) {
                    picked.accept(getIndex());
                }
            });
        }

        @Override
        protected void updateItem(Listing.@Nullable Row item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : row);
            if (item != null) {
                title.setText(wording.text(item.title()));
                detail.setText(wording.text(item.detail()));
                setAccessibleText(wording.text("list.comma", Term.items(List.of(item.title(), item.detail()))));
            }
        }
    }
}
