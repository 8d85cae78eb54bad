package sudoku.userinterface.logic.pages;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.CageSums;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;
import sudoku.userinterface.logic.Services;

/** What is said about a game as a whole. */
public final class GameTexts {
    private static final int WEEK = 7;

    /** No cage of a 9x9 has more. On larger grids there can be hundreds. */
    private static final int MOST_COMBINATIONS = 12;

    private GameTexts() {}

    public static Message level(Optional<Level> level) {
        return Message.of("level." + level.map(Level::id).orElse("unrated"));
    }

    /** The player's name for a game or, without one, its level. */
    public static Message title(String name, GameResult game) {
        if (!name.isEmpty()) {
            return Message.of("verbatim", Term.text(name));
        }
        if (game.origin() instanceof Origin.FirstSteps) {
            return Message.of("first.title");
        } else if (game.origin() instanceof Origin.Collected collected) {
            return Message.of("print.caption", Term.count(collected.index() + 1L), level(game.level()));
        }
        return game.origin() instanceof Origin.Daily daily
                ? Message.of(
                        "game.daily",
                        level(game.level()),
                        new Term.Moment(daily.date().atStartOfDay(), "pattern.day"))
                : level(game.level());
    }

    /** A moment as people speak of it: "Today, 09:14", "Monday, 20:05", "3 Mar 2026". */
    public static Message when(Instant moment, Services services) {
        LocalDateTime local = LocalDateTime.ofInstant(moment, services.clock().getZone());
        long days = ChronoUnit.DAYS.between(local.toLocalDate(), services.today());
        String pattern = days == 0 ? "today" : days == 1 ? "yesterday" : days > 0 && days < WEEK ? "weekday" : "date";
        return Message.of("verbatim", new Term.Moment(local, "pattern." + pattern));
    }

    public static Message subtitle(SudokuGame game) {
        Message kind = GridKind.title(game.geometry());
        return game.name().isEmpty()
                ? kind
                : Message.of("list.dot", level(game.rated().level()), kind);
    }

    /** The card that shows when the player has asked for nothing. */
    public static Card card(SudokuGame game, CellSet selected, int armed) {
        if (game.state() == GameState.COMPLETE) {
            return game.origin() instanceof Origin.FirstSteps
                    ? Card.of(Card.Tone.GOOD, Message.of("first.done"), Choice.NEW_GAME, Choice.ALL_LESSONS)
                    : won(game);
        } else if (game.state() == GameState.GIVEN_UP) {
            return Card.of(
                    Card.Tone.PLAIN, Message.of("card.given-up"), Choice.NEW_GAME, Choice.REVIEW, Choice.RESTART);
        } else if (game.digits().isFull()) {
            return Card.of(Card.Tone.BAD, Message.of("card.full"), Choice.CHECK);
        }
        List<Choice> choices = List.of(Choice.HINT, Choice.CHECK, Choice.REVEAL, Choice.WHY_NOT, Choice.PATH);
        List<CageSums> cages = CageSums.in(game.geometry()).stream()
                .filter(sums -> sums.cage().cells().intersects(selected))
                .toList();
        Message text = cages.isEmpty()
                ? armed == 0 ? Message.of("card.idle") : Message.of("card.armed", Term.digit(armed))
                : cages(game, cages);
        return Card.of(Card.Tone.QUIET, text, choices.toArray(new Choice[0]));
    }

    /** The combinations that are left for one cage, or the sum of several. */
    private static Message cages(SudokuGame game, List<CageSums> cages) {
        Term sum = Term.count(cages.stream().mapToInt(sums -> sums.cage().sum()).sum());
        Term cells =
                Term.count(cages.stream().mapToInt(sums -> sums.cells().size()).sum());
        if (cages.size() > 1) {
            return Message.of("card.cages", sum, cells, Term.count(cages.size()));
        }
        List<DigitSet> left = Coach.combinations(game, cages.get(0));
        if (left.size() > MOST_COMBINATIONS) {
            return Message.of("card.cage.many", sum, cells, Term.count(left.size()));
        }
        return Message.of(left.isEmpty() ? "card.cage.none" : "card.cage", sum, cells, new Term.Sums(left));
    }

    private static Card won(SudokuGame game) {
        Win win = game.win().orElseGet(() -> new Win(game.played(), game.elapsed(), game.help()));
        List<Message> body = new ArrayList<>();
        if (!win.time().equals(game.elapsed())) {
            body.add(Message.of("won.again"));
        }
        body.add(win.help().isNone() ? Message.of("won.unaided") : Message.of("won.helped", help(win.help())));
        return Card.of(
                Card.Tone.GOOD,
                Message.of("won.title", new Term.Time(win.time())),
                body,
                List.of(Choice.NEW_GAME, Choice.REVIEW));
    }

    private static Term help(Help help) {
        return Term.items(help.counts().entrySet().stream()
                .map(taken -> Message.of("help." + Ids.of(taken.getKey()), Term.count(taken.getValue())))
                .toList());
    }
}
