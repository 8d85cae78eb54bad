package sudoku.userinterface.logic.library;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Bar;
import sudoku.userinterface.Card;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;

/** The presenter of the statistics. */
public final class StatisticsLogic implements IUserInterfaceContract.Figures.EventListener, ResultsListener {
    private static final int CHARTED = 50;

    private final IUserInterfaceContract.Figures.View view;
    private final Services services;
    private List<GameResult> results = List.of();
    private GridKind kind = GridKind.USUAL;

    /** Until the player picks a line, the chart is for the level with the most wins. */
    private OptionalInt picked = OptionalInt.empty();

    public StatisticsLogic(IUserInterfaceContract.Figures.View view, Services services) {
        this.view = view;
        this.services = services;
    }

    @Override
    public void show(List<GameResult> all) {
        results = all;
        render();
    }

    @Override
    public void onKind(GridKind next) {
        kind = next;
        picked = OptionalInt.empty();
        render();
    }

    @Override
    public void onLine(int index) {
        picked = OptionalInt.of(index);
        render();
    }

    private void render() {
        List<GridKind> kinds = Stream.concat(
                        Stream.of(GridKind.USUAL, kind), results.stream().map(GameResult::kind))
                .distinct()
                .sorted(Comparator.comparing(GridKind::variant).thenComparing(GridKind::size))
                .toList();
        List<StatisticsState.Line> lines = new ArrayList<>();
        for (Optional<Level> level : Stream.concat(
                        Stream.of(Level.values()).map(Optional::of), Stream.of(Optional.<Level>empty()))
                .toList()) {
            Statistics figures = Statistics.of(results.stream()
                    .filter(result ->
                            result.kind().equals(kind) && result.level().equals(level))
                    .toList());
            if (level.isPresent() || figures.played() > 0) {
                lines.add(new StatisticsState.Line(
                        GameTexts.level(level),
                        figures,
                        figures.streak(services.today(), services.clock().getZone())));
            }
        }
        int chosen = Math.min(
                lines.size() - 1,
                picked.orElseGet(() -> lines.indexOf(Collections.max(
                        lines,
                        Comparator.comparingInt(line -> line.figures().wins().size())))));
        List<Win> wins = lines.get(chosen).figures().wins();
        List<Bar> chart = wins.stream()
                .skip(Math.max(0, wins.size() - CHARTED))
                .map(this::bar)
                .toList();
        Message caption = Message.of(
                chart.isEmpty() ? "statistics.no-wins" : "statistics.chart",
                lines.get(chosen).level(),
                Term.count(chart.size()),
                new Term.Time(Duration.ofSeconds(
                        (long) chart.stream().mapToDouble(Bar::value).max().orElse(0))));
        view.render(new StatisticsState(kinds, kind, lines, chosen, caption, chart));
    }

    private Bar bar(Win win) {
        return new Bar(
                (double) win.time().toSeconds(),
                win.help().isNone() ? Card.Tone.PLAIN : Card.Tone.QUIET,
                Message.of("list.dot", new Term.Time(win.time()), GameTexts.when(win.when(), services)));
    }
}
