package sudoku.userinterface.view.exchange;

import atlantafx.base.controls.Spacer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.controls.Action;
import sudoku.userinterface.view.controls.ButtonRow;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** What to print and how, beside a preview, with the buttons that print it and save it as a PDF. */
public final class PrintView extends PresentedView<IUserInterfaceContract.Print.EventListener>
        implements IUserInterfaceContract.Print.View, SheetContent {
    private final Label subject = Controls.paragraph("", "muted");
    private final Segments<PrintOrder.Source> sources = Segments.row(
            "source",
            source -> wording.text("print." + Ids.of(source)),
            source -> listener.get().onSource(source));
    private final TextField title = new TextField();
    private final List<BatchRow> rows = new ArrayList<>();
    private final VBox batches = Controls.styled(new VBox(), "switches");
    private final Action add = new Action("add-batch", Feather.PLUS, this::addBatch);
    private final Button adder = Controls.unshrinking(Controls.button(wording, add, "link"));
    private final Segments<Integer> perPage = Segments.row(
            "per-page",
            String::valueOf,
            number -> listener.get().onSetup(new PageSetup(number, setup().paper(), setup().solutions())));
    private final HBox perPageRow = labelled("print.per-page", perPage.node());
    private final Segments<PageSetup.Paper> papers = Segments.row(
            "paper",
            paper -> wording.text("print." + Ids.of(paper)),
            paper -> listener.get().onSetup(new PageSetup(setup().perPage(), paper, setup().solutions())));
    private final CheckBox solutions = new CheckBox(wording.text("print.with-solutions"));
    private final Label remarks = Controls.paragraph("", "muted", "small-text");
    private final PreviewPane preview = new PreviewPane(
            wording,
            page -> listener.get().onPage(page),
            pixels -> listener.get().onPreviewHeight(pixels));
    private final ProgressBar progress = Controls.styled(new ProgressBar(0), "meter");
    private final Action print = new Action("print-send", Feather.PRINTER, this::send);
    private final Button start = Controls.styled(new Button(), "accent");
    private @Nullable PrintState shown;

    public PrintView(Wording wording) {
        super(wording);
        title.setId("print-title");
        title.setPromptText(wording.text("print.no-title"));
        title.setAccessibleText(wording.text("print.title"));
        title.textProperty().addListener((property, before, now) -> {
            if (shown != null && !now.equals(asTyped(shown.order().title()))) {
                listener.get().onTitle(now);
            }
        });
        solutions.setId("print-solutions");
        solutions.setOnAction(event ->
                listener.get().onSetup(new PageSetup(setup().perPage(), setup().paper(), solutions.isSelected())));
        remarks.setId("print-remarks");
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setMinHeight(Region.USE_PREF_SIZE);
        start.setId("print-start");
        start.setOnAction(event -> finish(progress.isVisible() ? listener.get()::onCancel : listener.get()::onSave));
    }

    @Override
    public void render(PrintState state) {
        shown = state;
        PrintOrder order = state.order();
        boolean generating = order.source() == PrintOrder.Source.BOOKLET;
        sources.render(state.sources(), order.source());
        subject.setText(wording.text(state.subject()));
        if (!title.getText().equals(asTyped(order.title()))) {
            title.setText(asTyped(order.title()));
        }
        renderBatches(state);
        Stream.of(batches, adder).forEach(part -> Controls.show(part, generating));
        add.setEnabled(order.total() < PrintOrder.MOST);
        Controls.show(perPageRow, !state.perPage().isEmpty());
        perPage.render(state.perPage(), order.setup().perPage());
        papers.render(List.of(PageSetup.Paper.values()), order.setup().paper());
        solutions.setSelected(order.setup().solutions());
        remarks.setText(wording.paragraph(state.preview().remarks()));
        Controls.show(remarks, !state.preview().remarks().isEmpty());
        preview.render(state.preview());
        progress.setVisible(state.progress().isPresent());
        progress.setProgress(state.progress().orElse(0));
        print.setEnabled(state.progress().isEmpty());
        start.setText(wording.text(state.progress().isPresent() ? "new.cancel" : "print.start"));
    }

    @Override
    public SheetView sheet(Runnable close) {
        VBox body = Controls.styled(
                new VBox(
                        sources.node(),
                        batches,
                        Controls.styled(new HBox(subject, new Spacer(), adder), "button-row"),
                        labelled("print.title", title),
                        perPageRow,
                        labelled("print.paper", papers.node()),
                        solutions,
                        remarks),
                "sheet-body");
        SheetView sheet = new SheetView(
                wording,
                Sheet.PRINT,
                close,
                sources::requestFocus,
                Controls.scrolling(body),
                progress,
                new ButtonRow(start, Controls.button(wording, print)));
        sheet.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                // The window leaves a text field all its keys, and so has not closed the sheet.
                event.consume();
                close.run();
            } else if (!(event.getTarget() instanceof Picker<?>)) {
                preview.onKey(event);
            }
        });
        return sheet.onEnter(start::fire);
    }

    @Override
    public Optional<Region> main() {
        return Optional.of(preview);
    }

    @Override
    public void onClosed() {
        listener.get().onClosed();
    }

    /** A text field drops control characters, which a name from a file may have. */
    private static String asTyped(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }

    private void renderBatches(PrintState state) {
        List<PrintOrder.Batch> wanted = state.order().batches();
        while (rows.size() < wanted.size()) {
            int place = rows.size();
            BatchRow row = new BatchRow(
                    wording,
                    wanted.get(place),
                    batch -> listener.get().onBatch(place, batch),
                    () -> removeBatch(place));
            rows.add(row);
            batches.getChildren().add(row);
        }
        rows.subList(wanted.size(), rows.size()).clear();
        batches.getChildren().retainAll(rows);
        for (int place = 0; place < wanted.size(); place++) {
            rows.get(place).render(wanted.get(place), state.levels().get(place), wanted.size() > 1);
        }
    }

    private void addBatch() {
        listener.get().onAddBatch();
        batches.applyCss();
        rows.get(rows.size() - 1).requestFocus();
    }

    private void removeBatch(int place) {
        adder.requestFocus();
        listener.get().onRemoveBatch(place);
    }

    /** The button is about to be disabled, and the focus must not leave the sheet with it. */
    private void send() {
        start.requestFocus();
        finish(listener.get()::onPrint);
    }

    private void finish(Runnable job) {
        rows.forEach(BatchRow::commit);
        job.run();
    }

    private PageSetup setup() {
        return Objects.requireNonNull(shown).order().setup();
    }

    private HBox labelled(String key, Region control) {
        HBox.setHgrow(control, Priority.ALWAYS);
        return Controls.styled(new HBox(Controls.label(wording, key, "field-name"), control), "button-row");
    }
}
