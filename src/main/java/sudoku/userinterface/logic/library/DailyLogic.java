package sudoku.userinterface.logic.library;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import sudoku.computationlogic.GameGenerator;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.DailyState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.Troubles;

/** The presenter of the daily puzzles. A day and a level decide a game's id, so asking again resumes it. */
public final class DailyLogic implements IUserInterfaceContract.Daily.EventListener, ResultsListener {
    private final IUserInterfaceContract.Daily.View view;
    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Job making;
    private Map<LocalDate, Set<Level>> solved = Map.of();

    /** Empty for today, whichever day that is by now. */
    private Optional<LocalDate> picked = Optional.empty();

    private Level level;

    public DailyLogic(IUserInterfaceContract.Daily.View view, Services services, Host host, Consumer<SudokuGame> play) {
        this.view = view;
        this.services = services;
        this.host = host;
        this.play = play;
        making = new Job(services);
        level = levels().contains(host.settings().level()) ? host.settings().level() : Level.EASY;
    }

    @Override
    public void onLeave() {
        making.cancel();
    }

    @Override
    public void show(List<GameResult> results) {
        Map<LocalDate, Set<Level>> days = new HashMap<>();
        for (GameResult result : results) {
            if (result.origin() instanceof Origin.Daily daily && result.win().isPresent()) {
                result.level().ifPresent(days.computeIfAbsent(daily.date(), day -> EnumSet.noneOf(Level.class))::add);
            }
        }
        solved = days;
        render();
    }

    @Override
    public void onDate(LocalDate date) {
        making.cancel();
        picked = Optional.of(date).filter(services.today()::isAfter);
        render();
    }

    @Override
    public void onLevel(Level next) {
        making.cancel();
        level = next;
        render();
    }

    @Override
    public void onPlay() {
        LocalDate date = picked.orElseGet(services::today);
        Level wanted = level;
        UUID id = new Origin.Daily(date).gameId(wanted);
        services.storage().openGame(id, services.onUi(stored -> {
            Troubles.of(stored, Stored.GAME).ifPresent(host::warn);
            if (stored.value().isPresent()) {
                play.accept(stored.value().get());
            } else if (stored.trouble().isEmpty()) {
                make(id, date, wanted);
            }
        }));
    }

    private void make(UUID id, LocalDate date, Level wanted) {
        making.start(budget -> GameGenerator.daily(date, wanted, budget), made -> {
            render();
            made.map(rated -> SudokuGame.start(id, rated, new Origin.Daily(date), services.now()))
                    .ifPresentOrElse(play, () -> host.warn(Message.of("new.failed")));
        });
        render();
    }

    private static List<Level> levels() {
        return GameGenerator.levels(GridKind.USUAL);
    }

    private void render() {
        view.render(new DailyState(
                services.today(), picked.orElseGet(services::today), solved, levels(), level, making.isRunning()));
    }
}
