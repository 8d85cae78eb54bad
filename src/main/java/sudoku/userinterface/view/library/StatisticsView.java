package sudoku.userinterface.view.library;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Pos;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.controls.Bars;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Picker;
import sudoku.userinterface.view.controls.Segments;
import sudoku.wording.Wording;

/** A table with a line for each level, and a chart of the chosen line's times. */
public final class StatisticsView extends PresentedView<IUserInterfaceContract.Figures.EventListener>
        implements IUserInterfaceContract.Figures.View {
    private static final List<String> COLUMNS =
            List.of("level", "played", "won", "unaided", "streak", "best", "median");

    private final Picker<GridKind> kinds = new Picker<>(
            wording,
            "statistics-kind",
            kind -> wording.text(kind.title()),
            kind -> listener.get().onKind(kind));
    private final Segments<Boolean> helped =
            Segments.row("helped", with -> wording.text("statistics.helped." + with), this::showTimes);
    private final VBox table = new VBox();
    private final Label caption = Controls.paragraph("", "muted");
    private final Bars chart = Controls.styled(new Bars(wording, index -> {}), "large");
    private @Nullable StatisticsState shown;
    private boolean withHelp;

    private final VBox card = Controls.styled(new VBox(), "side-card");

    public StatisticsView(Wording wording) {
        super(wording);

        helped.node().getStyleClass().add("chips");
        caption.setId("statistics-caption");
        card.getChildren()
                .addAll(Controls.styled(new FlowPane(kinds, helped.node()), "tool-strip"), table, caption, chart);
        VBox.setVgrow(chart, Priority.ALWAYS);
    }

    Region node() {
        return card;
    }

    @Override
    public void render(StatisticsState state) {
        shown = state;
        kinds.render(state.kinds(), state.kind());
        helped.render(List.of(false, true), withHelp);
        boolean hadFocus = table.isFocusWithin();
        table.getChildren()
                .setAll(Controls.styled(
                        row(COLUMNS.stream()
                                .map(column -> wording.text("statistics." + column))
                                .toList()),
                        "table-head"));
        for (int index = 0; index < state.lines().size(); index++) {
            table.getChildren().add(line(state.lines().get(index), index, index == state.level()));
        }
        if (hadFocus) {
            table.getChildren().get(state.level() + 1).requestFocus();
        }
        caption.setText(wording.text(state.caption()));
        chart.render(state.chart(), -1);
    }

    private void showTimes(boolean with) {
        withHelp = with;
        render(Objects.requireNonNull(shown));
    }

    private ToggleButton line(StatisticsState.Line line, int index, boolean chosen) {
        Statistics figures = line.figures();
        String none = wording.text("statistics.none");
        List<String> cells = List.of(
                wording.text(line.level()),
                String.valueOf(figures.played()),
                String.valueOf(figures.wins().size()),
                String.valueOf(figures.times(false).size()),
                line.streak() == 0 ? none : wording.text("statistics.days", Term.count(line.streak())),
                figures.best(withHelp).map(wording::time).orElse(none),
                figures.median(withHelp).map(wording::time).orElse(none));
        ToggleButton button = Controls.styled(
                new ToggleButton(
                        wording.text(
                                "list.comma",
                                Term.items(cells.stream().map(Term::text).toList())),
                        row(cells)),
                "table-line");
        button.setId("statistics-" + index);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinWidth(0);
        button.setSelected(chosen);
        button.setOnAction(event -> listener.get().onLine(index));
        return button;
    }

    private static HBox row(List<String> cells) {
        List<Label> labels = cells.stream().map(Label::new).toList();
        labels.subList(1, labels.size()).forEach(label -> label.setAlignment(Pos.CENTER_RIGHT));
        return Controls.evenRow(labels);
    }
}
