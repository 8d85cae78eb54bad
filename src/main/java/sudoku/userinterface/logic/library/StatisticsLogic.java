package sudoku.userinterface.logic.library;

import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Figure;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.StatisticsState;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Results;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameTexts;

/** The presenter of the statistics. */
public final class StatisticsLogic implements IUserInterfaceContract.Figures.EventListener {

    private static final int CHARTED = 50;
    private static final int MOST_TO_PRACTICE = 4;

    /** A trend compares the medians of two runs of wins, each at most this long and at least half as long. */
    private static final int RUN = 6;

    private final IUserInterfaceContract.Figures.View view;
    private final Services services;
    private final Results results;
    private final Classroom classroom;
    private Progress progress = Progress.NONE;

    /** Until the player picks them, the kind and the level are those with the most wins. */
    private Optional<GridKind> pickedKind = Optional.empty();

    private OptionalInt pickedLine = OptionalInt.empty();

    public StatisticsLogic(
            IUserInterfaceContract.Figures.View view, Services services, Results results, Classroom classroom) {
        this.view = view;
        this.services = services;
        this.results = results;
        this.classroom = classroom;
    }

    @Override
    public void onKind(GridKind next) {
        pickedKind = Optional.of(next);
        pickedLine = OptionalInt.empty();
        refresh();
    }

    @Override
    public void onLine(int index) {
        pickedLine = OptionalInt.of(index);
        refresh();
    }

    @Override
    public void onDrill(Technique technique) {
        classroom.drill(technique);
    }

    /** Trouble with the file of progress is for the Learn screen to tell. */
    void onEnter() {
        services.storage().loadProgress(services.onUi(stored -> {
            progress = stored.value().orElse(progress);
            refresh();
        }));
    }

    void refresh() {
        Map<GridKind, List<GameResult>> byKind = new TreeMap<>(Comparator.comparing(GridKind::variant)
                .thenComparing(each -> each.variants().size())
                .thenComparing(each -> each.variants().toString())
                .thenComparing(GridKind::size));
        byKind.put(GridKind.USUAL, List.of());
        byKind.putAll(results.all().stream().collect(Collectors.groupingBy(GameResult::kind)));
        GridKind kind = pickedKind.orElseGet(() -> Collections.max(
                byKind.keySet(),
                Comparator.comparing((GridKind each) -> byKind.getOrDefault(each, List.of()).stream()
                                .filter(result -> result.win().isPresent())
                                .count())
                        .thenComparing(GridKind.USUAL::equals)));
        List<GameResult> own = byKind.getOrDefault(kind, List.of());
        List<StatisticsState.Line> lines = Stream.concat(
                        Stream.of(Level.values()).map(Optional::of), Stream.of(Optional.<Level>empty()))
                .map(level -> new StatisticsState.Line(
                        level,
                        GameTexts.level(level),
                        Statistics.of(own.stream()
                                .filter(result -> result.level().equals(level))
                                .toList())))
                .filter(line -> line.level().isPresent() || line.figures().played() > 0)
                .toList();
        int chosen = Math.min(
                lines.size() - 1,
                pickedLine.orElseGet(() -> lines.indexOf(Collections.max(
                        lines,
                        Comparator.comparingInt(line -> line.figures().wins().size())))));
        Statistics level = lines.get(chosen).figures();
        Message caption = Message.of(
                "statistics.caption",
                Term.count(level.wins().size()),
                Term.count(level.played()),
                Term.count(level.times(false).size()));
        view.render(new StatisticsState(
                List.copyOf(byKind.keySet()),
                kind,
                figures(Statistics.of(own), lines.get(chosen)),
                lines,
                chosen,
                caption,
                chart(level.wins()),
                practice()));
    }

    private List<Figure> figures(Statistics all, StatisticsState.Line line) {
        int won = all.wins().size();
        return List.of(
                Figure.of(Term.count(won), Message.of("statistics.solved", Term.count(won))),
                Figure.of(
                        won == 0
                                ? Message.of("statistics.none")
                                : Message.of(
                                        "percent",
                                        Term.count(Math.round(
                                                100.0 * all.times(false).size() / won))),
                        Message.of("statistics.unaided")),
                new Figure(
                        Message.of("streak.days", Term.count(results.streak())),
                        Message.of(
                                "statistics.streak",
                                Term.count(results.overall()
                                        .longestStreak(services.clock().getZone()))),
                        Figure.Accent.STREAK),
                trend(line));
    }

    /** Progress is worth a headline. Without it, the usual time is. */
    private static Figure trend(StatisticsState.Line line) {
        List<Win> wins = line.figures().wins();
        int run = Math.min(RUN, wins.size() / 2);
        long before =
                Statistics.median(wins.subList(0, run)).orElse(Duration.ZERO).toSeconds();
        long now = Statistics.median(wins.subList(wins.size() - run, wins.size()))
                .orElse(Duration.ZERO)
                .toSeconds();
        long percent = before == 0 ? 0 : 100 * (before - now) / before;
        if (run >= RUN / 2 && percent > 0) {
            return new Figure(
                    Message.of("statistics.faster", Term.count(percent)),
                    Message.of("statistics.faster.than", line.title()),
                    Figure.Accent.GOOD);
        }
        return Figure.of(
                line.figures().usual().<Term>map(Term.Time::new).orElse(Message.of("statistics.none")),
                Message.of("statistics.usual.at", line.title()));
    }

    private List<StatisticsState.Dot> chart(List<Win> wins) {
        return IntStream.range(Math.max(0, wins.size() - CHARTED), wins.size())
                .mapToObj(index -> {
                    Win win = wins.get(index);
                    LocalDateTime when =
                            LocalDateTime.ofInstant(win.when(), services.clock().getZone());
                    List<Win> around =
                            wins.subList(Math.max(0, index - RUN / 2), Math.min(wins.size(), index + RUN / 2 + 1));
                    return new StatisticsState.Dot(
                            when.toLocalDate().equals(services.today())
                                    ? Message.of("statistics.today")
                                    : Message.of("verbatim", new Term.Moment(when, "pattern.day")),
                            win.time(),
                            !win.help().isNone(),
                            Statistics.median(around).orElseThrow());
                })
                .toList();
    }

    private List<StatisticsState.Practice> practice() {
        return Stream.of(Technique.values())
                .filter(technique -> progress.with(technique).hints() > 0 && !progress.hasLearned(technique))
                .map(technique -> new StatisticsState.Practice(
                        technique, progress.with(technique).hints()))
                .sorted(Comparator.comparingInt(StatisticsState.Practice::hints).reversed())
                .limit(MOST_TO_PRACTICE)
                .toList();
    }
}
