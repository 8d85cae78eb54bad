package sudoku.userinterface.logic.play;

import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.computationlogic.GameGenerator;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.game.DailyPuzzle;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Statistics;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.Figure;
import sudoku.userinterface.Panel;
import sudoku.userinterface.RuleCard;
import sudoku.userinterface.logic.Classroom;
import sudoku.userinterface.logic.Host;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.Results;
import sudoku.userinterface.logic.Services;
import sudoku.userinterface.logic.pages.GameStarter;
import sudoku.userinterface.logic.pages.GameTexts;
import sudoku.userinterface.logic.pages.RuleCards;

/** Sets a win against the player's others, and finds one thing to suggest. */
final class WinPanels {

    private static final int WEEK = 7;

    /** So many wins in a row without help, and a level has been mastered. */
    private static final int WINS_TO_MOVE_ON = 3;

    private record Made(List<Object> basis, Panel.Won panel) {}

    private final Services services;
    private final Results results;
    private final KnownCollections collections;
    private final GameStarter starter;
    private final Classroom classroom;
    private final Runnable review;
    private @Nullable Made last;

    WinPanels(Services services, Host host, GameStarter starter, Classroom classroom, Runnable review) {
        this.services = services;
        results = host.results();
        collections = host.collections();
        this.starter = starter;
        this.classroom = classroom;
        this.review = review;
    }

    Panel.Won of(SudokuGame game) {
        List<Object> basis = List.of(game, results.version(), services.today(), collections.of(game.origin()));
        if (last == null || !last.basis.equals(basis)) {
            last = new Made(basis, make(game));
        }
        return last.panel;
    }

    /** A win is set against those that came before it. */
    private Panel.Won make(SudokuGame game) {
        GameResult result = GameResult.of(game);
        Win win = game.win().orElseGet(() -> new Win(game.played(), game.elapsed(), game.help()));
        Statistics others = Statistics.of(results.all().stream()
                .filter(other -> other.kind().equals(result.kind())
                        && other.level().equals(result.level())
                        && !other.id().equals(game.id())
                        && other.win()
                                .filter(earlier -> !earlier.when().isAfter(win.when()))
                                .isPresent())
                .toList());
        Set<LocalDate> days = results.days();
        int mistakes = Effort.of(game).wrong();
        return new Panel.Won(
                Message.of("won.title", new Term.Time(win.time())),
                !results.isComplete()
                        ? Message.of("library.reading")
                        : win.time().equals(game.elapsed()) ? comparison(win, others, result) : Message.of("won.again"),
                Stream.concat(
                                others
                                        .usual()
                                        .map(usual -> Figure.of(new Term.Time(usual), Message.of("won.usual")))
                                        .stream(),
                                Stream.of(
                                        Figure.of(
                                                Term.count(mistakes), Message.of("won.mistakes", Term.count(mistakes))),
                                        help(win.help())))
                        .toList(),
                Message.of(
                        results.streak() == 0 && results.isComplete() ? "won.streak.none" : "won.streak",
                        Term.count(results.streak())),
                services.today()
                        .minusDays(WEEK - 1L)
                        .datesUntil(services.today().plusDays(1))
                        .map(day -> new Panel.Day(day, days.contains(day)))
                        .toList(),
                collections
                        .of(game.origin())
                        .map(this::standing)
                        .orElseGet(() -> suggestion(game, win, others, mistakes)),
                List.of(next(result), new CardButton("review", review)));
    }

    /** A collection goes on for as long as it has an unsolved puzzle. */
    private CardButton next(GameResult result) {
        if (result.origin() instanceof Origin.Collected from
                && collections
                        .of(from)
                        .filter(all -> results.solvedIn(all.id()).size() < all.size())
                        .isPresent()) {
            return new CardButton("next-unsolved", () -> starter.collected().startAfter(from));
        }
        return new CardButton("next-puzzle", () -> starter.startAfter(result));
    }

    private Panel.Suggestion standing(PuzzleCollection.Summary collection) {
        int solved = results.solvedIn(collection.id()).size();
        return new Panel.Suggestion(
                solved < collection.size()
                        ? Message.of("collection.solved", Term.count(solved), Term.count(collection.size()))
                        : Message.of("collection.finished", Term.count(solved)),
                GameTexts.collection(collection.name()),
                new CardButton("see-collection", () -> collections.browse(collection.id())));
    }

    /** Only a win without help can be a best time. */
    private static Message comparison(Win win, Statistics others, GameResult result) {
        Message level = result.kind().equals(GridKind.USUAL)
                ? GameTexts.level(result.level())
                : Message.of(
                        "won.group",
                        GameTexts.level(result.level()),
                        result.kind().title());
        long seconds = win.time().toSeconds();
        Optional<Duration> best = others.best(false);
        if (others.wins().isEmpty() || (best.isEmpty() && win.help().isNone())) {
            return Message.of(others.wins().isEmpty() ? "won.first" : "won.first.unaided", level);
        } else if (win.help().isNone() && seconds < best.orElseThrow().toSeconds()) {
            return Message.of("won.best", level, gap(best.orElseThrow().toSeconds() - seconds));
        }
        long ahead = others.usual().orElseThrow().toSeconds() - seconds;
        if (best.isEmpty()) {
            return ahead > 0
                    ? Message.of("won.faster", gap(ahead))
                    : Message.of("won.count", level, Term.count(others.wins().size() + 1L));
        }
        return ahead > 0
                ? Message.of("won.faster.best", gap(ahead), new Term.Time(best.get()))
                : Message.of("won.slower", level, new Term.Time(best.get()));
    }

    private static Term gap(long seconds) {
        return seconds < Duration.ofMinutes(1).toSeconds()
                ? Message.of("won.seconds", Term.count(seconds))
                : new Term.Time(Duration.ofSeconds(seconds));
    }

    /** Help of several kinds is counted together. */
    private static Figure help(Help help) {
        Term total = Term.count(
                help.counts().values().stream().mapToInt(Integer::intValue).sum());
        Help.Kind kind = help.counts().keySet().stream().findFirst().orElse(Help.Kind.HINT);
        return Figure.of(
                total, help.counts().size() > 1 ? Message.of("won.helped") : Message.of("help." + Ids.of(kind), total));
    }

    private Panel.Suggestion suggestion(SudokuGame game, Win win, Statistics others, int mistakes) {
        Optional<Technique> hardest = game.rated()
                .rating()
                .map(Rating::technique)
                .filter(technique ->
                        win.help().count(Help.Kind.HINT) + win.help().count(Help.Kind.REVEAL) > 0);
        return hardest.map(technique -> new Panel.Suggestion(
                        Message.of("suggest.lesson.title", technique.title()),
                        Message.of("suggest.lesson"),
                        new CardButton("learn-it", () -> classroom.teach(technique))))
                .or(() -> harder(GameResult.of(game), win, others))
                .or(() -> Optional.of(mistakes)
                        .filter(count -> count > 0)
                        .map(count -> new Panel.Suggestion(
                                Message.of("suggest.review.title"),
                                Message.of("suggest.review", Term.count(count)),
                                new CardButton("see-why", review))))
                .or(() -> daily(game.rated().level().orElse(Level.MEDIUM)))
                .orElseGet(this::variant);
    }

    private Optional<Panel.Suggestion> harder(GameResult result, Win win, Statistics others) {
        List<Win> latest = Stream.concat(others.wins().stream(), Stream.of(win))
                .skip(Math.max(0, others.wins().size() + 1 - WINS_TO_MOVE_ON))
                .toList();
        boolean ready = latest.size() == WINS_TO_MOVE_ON
                && latest.stream().allMatch(each -> each.help().isNone());
        return GameGenerator.levels(result.kind().offered()).stream()
                .filter(level -> ready
                        && result.level()
                                .filter(own -> level.compareTo(own) > 0)
                                .isPresent())
                .findFirst()
                .filter(level -> results.all().stream()
                        .noneMatch(other -> other.kind().equals(result.kind())
                                && other.level().equals(Optional.of(level))
                                && other.win().isPresent()))
                .map(level -> new Panel.Suggestion(
                        Message.of("suggest.harder.title", GameTexts.level(Optional.of(level))),
                        Message.of("suggest.harder", Term.count(WINS_TO_MOVE_ON), GameTexts.level(result.level())),
                        new CardButton("try-one", () -> starter.start(result.kind(), level))));
    }

    private Optional<Panel.Suggestion> daily(Level level) {
        return Optional.of(DailyPuzzle.classic(services.today(), level))
                .filter(daily ->
                        results.of(daily.gameId()).flatMap(GameResult::win).isEmpty())
                .map(daily -> new Panel.Suggestion(
                        Message.of("suggest.daily.title"),
                        Message.of("suggest.daily", GameTexts.level(Optional.of(level))),
                        new CardButton("play", () -> starter.start(daily))));
    }

    /** The kind that has been played least. */
    private Panel.Suggestion variant() {
        List<Variant> played =
                results.all().stream().map(other -> other.kind().variant()).toList();
        RuleCard card = RuleCards.of(Collections.min(
                GridKind.GENERATED, Comparator.comparingInt(variant -> Collections.frequency(played, variant))));
        return new Panel.Suggestion(
                Message.of("suggest.variant.title", card.title()),
                card.sentence(),
                new CardButton(
                        "try-one",
                        () -> starter.start(new GridKind(card.variant(), GridKind.USUAL.size()), Level.EASY)));
    }
}
