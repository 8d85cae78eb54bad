package sudoku.userinterface.view.library;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.control.Label;
import javafx.util.StringConverter;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.view.controls.Controls;
import sudoku.wording.Wording;

/** Winning times as dots, hollow for those with help, with a line through the usual time. */
final class TimesChart extends LineChart<Number, Number> {

    /** The steps, in seconds, that read well on a clock. */
    private static final List<Integer> STEPS =
            List.of(15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400);

    private static final int MOST_LINES = 5;
    private static final int MOST_DAYS = 4;

    /** The axis of times, in seconds. */
    record Scale(int step, long top) {
        /** It goes a twentieth past the slowest win, whose dot the plot's edge would otherwise cut. */
        static Scale holding(long slowest) {
            long needed = slowest + slowest / 20;
            int step = STEPS.stream()
                    .filter(each -> needed / each < MOST_LINES)
                    .findFirst()
                    .orElse(STEPS.get(STEPS.size() - 1));
            return new Scale(step, (needed / step + 1) * step);
        }
    }

    private final Wording wording;
    private final NumberAxis days;
    private final NumberAxis times;
    private List<StatisticsState.Dot> dots = List.of();

    TimesChart(Wording wording) {
        this(wording, new NumberAxis(0, 1, 1), new NumberAxis(0, 1, 1));
    }

    private TimesChart(Wording wording, NumberAxis days, NumberAxis times) {
        super(days, times);
        this.wording = wording;
        this.days = days;
        this.times = times;
        setId("times-chart");
        setAnimated(false);
        setLegendVisible(false);
        setCreateSymbols(false);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        times.setTickLabelFormatter(labels(seconds -> wording.time(Duration.ofSeconds(seconds))));
    }

    void render(List<StatisticsState.Dot> next) {
        if (next.equals(dots)) {
            return;
        }
        dots = next;
        Scale scale = Scale.holding(
                next.stream().mapToLong(dot -> dot.time().toSeconds()).max().orElse(0));
        times.setUpperBound((double) scale.top());
        times.setTickUnit(scale.step());
        // The ticks count from the lower bound, so there is a tick for each win, and most have no label.
        days.setLowerBound(-1);
        days.setUpperBound(next.size());
        int apart = Math.max(1, (next.size() + MOST_DAYS - 2) / (MOST_DAYS - 1) - 1);
        Map<Message, Integer> labelled = new HashMap<>();
        // Of several ticks on one day, only the first says so.
        for (int index = next.size() - 1; index >= 0; index -= apart) {
            labelled.put(next.get(index).day(), index);
        }
        days.setTickLabelFormatter(labels(index ->
                labelled.containsValue(index) ? wording.text(next.get(index).day()) : ""));
        Series<Number, Number> trend = new Series<>();
        Series<Number, Number> wins = new Series<>();
        for (int index = 0; index < next.size(); index++) {
            trend.getData().add(new Data<>(index, next.get(index).trend().toSeconds()));
            wins.getData().add(point(index, next.get(index)));
        }
        getData().setAll(List.of(trend, wins));
    }

    private Data<Number, Number> point(int index, StatisticsState.Dot dot) {
        Data<Number, Number> point = new Data<>(index, dot.time().toSeconds());
        Label mark = new Label();
        mark.pseudoClassStateChanged(PseudoClass.getPseudoClass("helped"), dot.helped());
        Controls.setTip(mark, wording.text("list.dot", new Term.Time(dot.time()), dot.day()));
        point.setNode(mark);
        return point;
    }

    private static StringConverter<Number> labels(IntFunction<String> label) {
        return new StringConverter<>() {
            @Override
            public String toString(Number value) {
                return label.apply(value.intValue());
            }

            @Override
            public Number fromString(String text) {
                throw new UnsupportedOperationException("A tick's label is never read back");
            }
        };
    }
}
