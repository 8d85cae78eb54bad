package sudoku.userinterface.view.exchange;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.exchange.PageSetup;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.PrintOrder;
import sudoku.userinterface.PrintState;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.SheetContent;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.userinterface.view.controls.SheetView;
import sudoku.wording.Wording;

/** What to print and how, and the button that makes the PDF. */
public final class PrintView extends PresentedView<IUserInterfaceContract.Print.EventListener>
        implements IUserInterfaceContract.Print.View, SheetContent {
    private final Label subject = Controls.paragraph("", "muted");
    private final Segments<PrintOrder.Source> sources = Segments.row(
            "source", source -> wording.text("print." + Ids.of(source)), source -> change(order -> order.with(source)));
    private final Spinner<Integer> count = new Spinner<>(1, PrintOrder.MOST, 1);
    private final Segments<Level> levels = Segments.column(
            "print-level", level -> wording.text("level." + level.id()), level -> change(order -> order.with(level)));
    private final Segments<Integer> perPage = Segments.row(
            "per-page",
            String::valueOf,
            number -> change(order -> order.with(
                    new PageSetup(number, order.setup().paper(), order.setup().solutions()))));
    private final Segments<PageSetup.Paper> papers = Segments.row(
            "paper",
            paper -> wording.text("print." + Ids.of(paper)),
            paper -> change(order -> order.with(
                    new PageSetup(order.setup().perPage(), paper, order.setup().solutions()))));
    private final CheckBox solutions = new CheckBox(wording.text("print.with-solutions"));
    private final Picker<GridKind> kinds = new Picker<>(
            wording,
            "print-kind",
            kind -> wording.text(kind.title()),
            kind -> listener.get().onKind(kind));
    private final VBox booklet = Controls.styled(
            new VBox(
                    kinds,
                    Controls.styled(
                            new HBox(Controls.label(wording, "print.count"), new Spacer(), count), "button-row"),
                    levels.node()),
            "sheet-body");
    private final ProgressBar progress = Controls.styled(new ProgressBar(0), "small");
    private final Button start = Controls.styled(new Button(), "accent", "wide");
    private @Nullable PrintState shown;

    public PrintView(Wording wording) {
        super(wording);
        kinds.setMaxWidth(Double.MAX_VALUE);
        count.setId("print-count");
        count.setEditable(true);
        count.setAccessibleText(wording.text("print.count"));
        count.getEditor()
                .setTextFormatter(
                        new TextFormatter<>(edit -> edit.getControlNewText().matches("[0-9]{0,3}") ? edit : null));
        count.valueProperty().addListener((property, before, now) -> {
            if (now == null) {
                count.getValueFactory().setValue(before);
            } else {
                change(order -> order.withCount(now));
            }
        });
        solutions.setId("print-solutions");
        solutions.setOnAction(event -> change(order ->
                order.with(new PageSetup(order.setup().perPage(), order.setup().paper(), solutions.isSelected()))));
        progress.setMaxWidth(Double.MAX_VALUE);
        start.setId("print-start");
        start.setOnAction(event -> {
            if (progress.isVisible()) {
                listener.get().onCancel();
            } else {
                listener.get().onStart();
            }
        });
    }

    @Override
    public void render(PrintState state) {
        shown = state;
        PrintOrder order = state.order();
        boolean generating = order.source() == PrintOrder.Source.BOOKLET;
        subject.setText(wording.text(state.subject()));
        Controls.show(subject, !generating);
        kinds.render(
                Stream.of(Variant.values())
                        .flatMap(variant -> GridKind.sizes(variant).stream().map(size -> new GridKind(variant, size)))
                        .toList(),
                state.kind());
        sources.render(state.sources(), order.source());
        Controls.show(booklet, generating);
        count.getValueFactory().setValue(order.count());
        levels.render(state.levels(), order.level());
        perPage.render(PageSetup.PER_PAGE, order.setup().perPage());
        papers.render(List.of(PageSetup.Paper.values()), order.setup().paper());
        solutions.setSelected(order.setup().solutions());
        progress.setVisible(state.progress().isPresent());
        progress.setProgress(state.progress().orElse(0));
        start.setText(wording.text(state.progress().isPresent() ? "new.cancel" : "print.start"));
    }

    @Override
    public SheetView sheet(Runnable close) {
        VBox body = Controls.styled(
                new VBox(
                        sources.node(),
                        subject,
                        booklet,
                        Controls.label(wording, "print.per-page", "caption"),
                        perPage.node(),
                        papers.node(),
                        solutions),
                "sheet-body");
        return new SheetView(
                        wording, Sheet.PRINT, close, sources::requestFocus, Controls.scrolling(body), progress, start)
                .onEnter(() -> {
                    count.commitValue();
                    start.fire();
                });
    }

    private void change(UnaryOperator<PrintOrder> change) {
        if (shown != null && !change.apply(shown.order()).equals(shown.order())) {
            listener.get().onOrder(change.apply(shown.order()));
        }
    }
}
