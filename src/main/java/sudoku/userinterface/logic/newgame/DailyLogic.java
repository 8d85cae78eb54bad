package sudoku.userinterface.logic.newgame;

import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.GameSummary;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.Sheet;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameStarter;

/** The presenter of a day's puzzles, and of the calendar that leads to earlier days. */
public final class DailyLogic implements IUserInterfaceContract.Daily.EventListener {

    private final IUserInterfaceContract.Daily.View view;
    private final Services services;
    private final Host host;
    private final GameStarter starter;

    /** The daily games that are stored. */
    private Map<UUID, GameSummary> games = Map.of();

    private LocalDate shownToday = LocalDate.EPOCH;

    /** Empty for today, whichever day that is by now. */
    private Optional<LocalDate> picked = Optional.empty();

    public DailyLogic(IUserInterfaceContract.Daily.View view, Services services, Host host, GameStarter starter) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.starter = starter;
    }

    @Override
    public void onDate(LocalDate date) {
        picked = Optional.of(date).filter(services.today()::isAfter);
        refresh();
        readGames(picked.orElseGet(services::today));
    }

    @Override
    public void onCalendar(boolean open) {
        host.onSheet(open ? Sheet.CALENDAR : Sheet.NONE);
    }

    @Override
    public void onPlay(DailyPuzzle puzzle) {
        starter.start(puzzle);
    }

    void onEnter() {
        onDate(services.today());
    }

    void onTick() {
        if (!shownToday.equals(services.today())) {
            refresh();
        }
    }

    void refresh() {
        shownToday = services.today();
        LocalDate date = picked.orElseGet(services::today);
        view.render(new DailyState(
                services.today(),
                date,
                DailyPuzzle.of(date).stream().map(this::entry).toList(),
                dailies()
                        .filter(result -> result.win().isPresent())
                        .collect(Collectors.groupingBy(
                                result -> ((Origin.Daily) result.origin()).date(), Collectors.counting()))));
    }

    private Stream<GameResult> dailies() {
        return host.results().all().stream().filter(result -> result.origin() instanceof Origin.Daily);
    }

    private DailyState.Entry entry(DailyPuzzle puzzle) {
        return host.results()
                .of(puzzle.gameId())
                .flatMap(GameResult::win)
                .map(win -> new DailyState.Entry(
                        puzzle, DailyState.Standing.SOLVED, Message.of("won.title", new Term.Time(win.time()))))
                .or(() -> Optional.ofNullable(games.get(puzzle.gameId()))
                        .map(game -> new DailyState.Entry(
                                puzzle,
                                DailyState.Standing.BEGUN,
                                game.state() == GameState.GIVEN_UP
                                        ? Message.of("library.filter.given-up")
                                        : Message.of("daily.begun", new Term.Time(game.elapsed())))))
                .orElseGet(() -> new DailyState.Entry(
                        puzzle,
                        DailyState.Standing.FRESH,
                        Message.of(puzzle.variant() == Variant.CLASSIC ? "daily.fresh" : "daily.variant")));
    }

    /** Only where the day has a game under way, since the library may be large. */
    private void readGames(LocalDate date) {
        if (DailyPuzzle.of(date).stream()
                .flatMap(puzzle -> host.results().of(puzzle.gameId()).stream())
                .anyMatch(result -> result.win().isEmpty())) {
            services.storage().listGames(services.onUi(listed -> {
                games = listed.items().stream()
                        .filter(game -> game.result().origin() instanceof Origin.Daily)
                        .collect(Collectors.toMap(GameSummary::id, game -> game));
                refresh();
            }));
        }
    }
}
