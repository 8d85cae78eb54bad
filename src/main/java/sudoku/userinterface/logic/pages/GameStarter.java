package sudoku.userinterface.logic.pages;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.Generated;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.storage.Stored;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.Job;
import sudoku.userinterface.logic.LoadWarnings;
import sudoku.userinterface.logic.Services;

/** Makes a game and puts it on the board. The player can cancel one that is slow to come. */
public final class GameStarter {

    private final Services services;
    private final Host host;
    private final Consumer<SudokuGame> play;
    private final Job making;
    private final CollectionStarter collected;

    public GameStarter(Services services, Host host, Consumer<SudokuGame> play) {
        this.services = services;
        this.host = host;
        this.play = play;
        making = new Job(services);
        collected = new CollectionStarter(services, host, play);
    }

    public CollectionStarter collected() {
        return collected;
    }

    /** The level wished for or, where a kind of grid does not reach it, the hardest that it does. */
    public static Level offered(GridKind kind, Level wish) {
        List<Level> levels = GameGenerator.levels(kind);
        return levels.contains(wish) ? wish : levels.get(levels.size() - 1);
    }

    public void start(GridKind wanted, Level wish) {
        GridKind kind = wanted.offered();
        long seed = services.seeds().getAsLong();
        make(
                budget -> GameGenerator.generate(kind, offered(kind, wish), seed, budget),
                rated -> services.newGame(rated, new Origin.Generated()));
    }

    /** The range wished for, as far as a kind of grid reaches. A wish that is all beyond it gets its hardest level. */
    public static RatingRange offered(GridKind kind, RatingRange wish) {
        int highest = GameGenerator.highestRating(kind);
        return wish.low() > highest
                ? new RatingRange(Math.max(Level.of(highest).floor(), Rating.LOWEST.tenths()), highest)
                : wish.withHigh(Math.min(wish.high(), highest));
    }

    public void start(GridKind wanted, RatingRange wish) {
        GridKind kind = wanted.offered();
        RatingRange range = offered(kind, wish);
        long seed = services.seeds().getAsLong();
        making.start(budget -> GameGenerator.generate(kind, range, Symmetry.HALF_TURN, seed, budget), result -> {
            if (result instanceof Generated.Missed missed) {
                host.warn(missed.why().message());
            }
            result.made().ifPresent(rated -> play.accept(services.newGame(rated, new Origin.Ranged(range))));
        });
        await();
    }

    /** Another of the same kind, and of the same range of ratings or else the same level. */
    public void startAfter(GameResult last) {
        if (last.origin() instanceof Origin.Ranged ranged) {
            start(last.kind(), ranged.range());
        } else {
            start(last.kind(), last.level().orElse(Level.MEDIUM));
        }
    }

    /** Resumes it, if it has been begun. */
    public void start(DailyPuzzle daily) {
        services.storage().openGame(daily.gameId(), services.onUi(stored -> {
            LoadWarnings.of(stored, Stored.GAME).ifPresent(host::warn);
            if (stored.value().isPresent()) {
                play.accept(stored.value().get());
            } else if (stored.trouble().isEmpty()) {
                make(
                        budget -> GameGenerator.daily(daily, budget),
                        rated -> SudokuGame.start(
                                daily.gameId(), rated, new Origin.Daily(daily.date()), services.now()));
            }
        }));
    }

    /** A game whose hardest step is a technique. */
    public void start(Technique technique) {
        long seed = services.seeds().getAsLong();
        make(
                budget -> Teacher.puzzle(technique, seed, budget),
                rated -> services.newGame(rated, new Origin.Practice(technique)));
    }

    /** The way to a game that goes with a lesson, where there is one. */
    public Optional<CardButton> gameFor(Lesson lesson) {
        if (lesson instanceof Technique technique) {
            return Optional.of(new CardButton("puzzle", () -> start(technique)));
        }
        return ((Topic) lesson)
                .variant()
                .map(variant -> new CardButton(
                        "puzzle", () -> start(new GridKind(variant, GridKind.USUAL.size()), Level.EASY)));
    }

    /** A game that needs what has been learned, and one technique more. */
    public void start(Progress progress) {
        long seed = services.seeds().getAsLong();
        make(budget -> Teacher.puzzleFor(progress, seed, budget), this::practice);
    }

    /** The attempt so far stays in the library. The new one takes over its id, which may be a day's or a collection's, unless it was won. */
    public void startOver(SudokuGame game) {
        if (game.win().isEmpty() && !game.isUntouched()) {
            services.storage().shelveGame(game.withId(services.newId()));
        }
        play.accept(GameLogic.afresh(game, game.win().isPresent() ? services.newId() : game.id()));
        host.toast(Message.of("afresh.done"));
    }

    public void startFirstSteps() {
        host.onSettings(now -> now.with(Settings.Option.OFFER_FIRST_STEPS, false));
        play.accept(services.newGame(FirstSteps.puzzle(), new Origin.FirstSteps()));
    }

    public void cancel() {
        making.cancel();
    }

    private SudokuGame practice(RatedPuzzle rated) {
        return services.newGame(
                rated, new Origin.Practice(rated.rating().orElseThrow().technique()));
    }

    private void make(Function<Budget, Optional<RatedPuzzle>> maker, Function<RatedPuzzle, SudokuGame> begin) {
        making.start(maker, made -> made.map(begin).ifPresentOrElse(play, () -> host.warn(Message.of("new.failed"))));
        await();
    }

    private void await() {
        host.await(making, () -> Message.of("new.making"), () -> true);
    }
}
