package sudoku.userinterface.view.library;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.view.PresentedView;
import sudoku.userinterface.view.controls.Controls;
import sudoku.userinterface.view.controls.Figures;
import sudoku.userinterface.view.controls.Picker;
import sudoku.wording.Wording;

/** Headline figures, a chart of one level's times, a line for each level, and what is worth practicing. */
public final class StatisticsView extends PresentedView<IUserInterfaceContract.Figures.EventListener>
        implements IUserInterfaceContract.Figures.View {

    private final Picker<GridKind> kinds = new Picker<>(
            wording,
            "statistics-kind",
            kind -> wording.text(kind.title()),
            kind -> listener.get().onKind(kind));
    private final HBox figures = Controls.styled(new HBox(), "page-figures");
    private final Label title = Controls.styled(new Label(), "heading");
    private final Label caption = Controls.paragraph("", "muted", "small-text");
    private final TimesChart chart = Controls.styled(new TimesChart(wording), "level");
    private final Label noWins = Controls.paragraph(wording.text("statistics.no-wins"), "muted", "placeholder-text");
    private final VBox table = Controls.styled(new VBox(), "side-card", "table");
    private final VBox practice = Controls.styled(new VBox(), "side-card", "practice");
    private final ScrollPane page;

    public StatisticsView(Wording wording) {
        super(wording);
        caption.setId("statistics-caption");
        FlowPane legend = Controls.styled(
                new FlowPane(
                        key("statistics.unaided", "win-dot"),
                        key("statistics.helped", "win-dot-helped"),
                        key("statistics.trend", "trend-key")),
                "legend");
        StackPane plot = Controls.styled(new StackPane(chart, noWins), "plot");
        VBox times = Controls.styled(new VBox(new VBox(title, caption), plot, legend), "side-card");
        VBox right = Controls.styled(new VBox(table, practice), "page", "statistics-side");
        HBox columns = Controls.styled(new HBox(times, right), "page-figures");
        times.setPrefWidth(0);
        HBox.setHgrow(times, Priority.ALWAYS);
        Stream.of(plot, table, columns).forEach(part -> VBox.setVgrow(part, Priority.ALWAYS));
        page = Controls.scrolling(Controls.styled(new VBox(figures, columns), "page"));
        page.setFitToHeight(true);
    }

    Region node() {
        return page;
    }

    Region picker() {
        return kinds;
    }

    @Override
    public void render(StatisticsState state) {
        StatisticsState.Line chosen = state.lines().get(state.level());
        kinds.render(state.kinds(), state.kind());
        figures.getChildren()
                .setAll(List.copyOf(Controls.evenRow(Figures.cards(wording, state.figures()))
                        .getChildren()));
        title.setText(wording.text("statistics.chart", chosen.title()));
        caption.setText(wording.text(state.caption()));
        Controls.markLevel(chart, chosen.level());
        chart.render(state.chart());
        noWins.setVisible(state.chart().isEmpty());
        boolean hadFocus = table.isFocusWithin();
        table.getChildren()
                .setAll(Controls.styled(
                        row(Stream.of("level", "won", "best", "usual")
                                .map(column -> wording.text("statistics." + column))
                                .toList()),
                        "table-head"));
        IntStream.range(0, state.lines().size())
                .forEach(index ->
                        table.getChildren().add(line(state.lines().get(index), index, index == state.level())));
        if (hadFocus) {
            table.getChildren().get(state.level() + 1).requestFocus();
        }
        practice.getChildren().setAll(Controls.label(wording, "statistics.practice", "heading"));
        state.practice().forEach(each -> practice.getChildren().add(drill(each)));
        if (state.practice().isEmpty()) {
            practice.getChildren()
                    .add(Controls.paragraph(wording.text("statistics.practice.none"), "muted", "small-text"));
        }
    }

    private Label key(String text, String style) {
        return Controls.styled(
                new Label(wording.text(text), Controls.styled(new Region(), style)), "muted", "small-text");
    }

    private HBox drill(StatisticsState.Practice each) {
        Label hints = Controls.styled(
                new Label(wording.text("statistics.hints", Term.count(each.hints()))), "muted", "small-text");
        CardButton drill = new CardButton("drill", () -> listener.get().onDrill(each.technique()));
        Button button = Controls.button(wording, drill, drill.effect(), "link");
        Stream.of(hints, button).forEach(part -> part.setMinWidth(Region.USE_PREF_SIZE));
        return Controls.styled(
                new HBox(Controls.paragraph(wording.text(each.technique().title())), new Spacer(), hints, button),
                "button-row");
    }

    private ToggleButton line(StatisticsState.Line line, int index, boolean chosen) {
        Statistics own = line.figures();
        String none = wording.text("statistics.none");
        List<String> cells = List.of(
                wording.text(line.title()),
                own.wins().isEmpty()
                        ? none
                        : wording.text("verbatim", Term.count(own.wins().size())),
                own.best(false).map(wording::time).orElse(none),
                own.usual().map(wording::time).orElse(none));
        HBox face = row(cells);
        Controls.markLevel(Controls.styled(face.getChildren().get(0), "tile-title", "level"), line.level());
        ToggleButton button = Controls.styled(
                new ToggleButton(
                        wording.text(
                                "list.comma",
                                Term.items(cells.stream().map(Term::text).toList())),
                        face),
                "table-line");
        button.setId("statistics-" + index);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setMinWidth(0);
        button.setSelected(chosen);
        button.setOnAction(event -> listener.get().onLine(index));
        VBox.setVgrow(button, Priority.ALWAYS);
        return button;
    }

    private static HBox row(List<String> cells) {
        List<Label> labels = cells.stream().map(Label::new).toList();
        labels.subList(1, labels.size()).forEach(label -> label.setAlignment(Pos.CENTER_RIGHT));
        return Controls.evenRow(labels);
    }
}
