package sudoku.userinterface.logic.pages;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.logic.KnownCollections;
import sudoku.userinterface.logic.Services;

/** What is said about a game as a whole. */
public final class GameTexts {
    private static final int WEEK = 7;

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
        return level(game.level());
    }

    /** A moment as people speak of it: "Today, 09:14", "Monday, 20:05", "3 Mar 2026". */
    public static Message when(Instant moment, Services services) {
        LocalDateTime local = LocalDateTime.ofInstant(moment, services.clock().getZone());
        long days = ChronoUnit.DAYS.between(local.toLocalDate(), services.today());
        String pattern = days == 0 ? "today" : days == 1 ? "yesterday" : days > 0 && days < WEEK ? "weekday" : "date";
        return Message.of("verbatim", new Term.Moment(local, "pattern." + pattern));
    }

    /** What a puzzle's setter says of it, a paragraph to each part. */
    public static List<Message> preface(Preface preface) {
        List<Message> parts = new ArrayList<>();
        author(preface).ifPresent(parts::add);
        if (preface.undrawn()) {
            parts.add(Message.of("preface.undrawn"));
        }
        if (!preface.rules().isEmpty()) {
            parts.add(Message.of("verbatim", Term.text(preface.rules())));
        }
        return parts;
    }

    public static Optional<Message> author(Preface preface) {
        return Optional.of(preface.author())
                .filter(name -> !name.isEmpty())
                .map(name -> Message.of("preface.author", Term.text(name)));
    }

    public static Message collection(String name) {
        return name.isEmpty() ? Message.of("collection.unnamed") : Message.of("verbatim", Term.text(name));
    }

    /** What a title leaves unsaid: the day or the collection that a puzzle is of, the kind of grid, and the level of a game that has a name. */
    public static Message subtitle(SudokuGame game, KnownCollections collections, LocalDate today) {
        return subtitle(game.name(), GameResult.of(game), game.geometry(), collections, today);
    }

    public static Message subtitle(
            String name, GameResult game, Geometry geometry, KnownCollections collections, LocalDate today) {
        Message kind = GridKind.title(geometry);
        Optional<Message> source = collections.of(game.origin()).map(summary -> collection(summary.name()));
        if (source.isPresent()) {
            kind = game.kind().equals(GridKind.USUAL) ? source.get() : Message.of("list.dot", source.get(), kind);
        }
        if (game.origin() instanceof Origin.Daily daily) {
            Message day = daily.date().equals(today)
                    ? Message.of("game.daily.today")
                    : Message.of("game.daily", new Term.Moment(daily.date().atStartOfDay(), "pattern.day"));
            kind = game.kind().equals(GridKind.USUAL)
                    ? day
                    : Message.of(
                            "list.dot",
                            day,
                            Message.of("variant." + Ids.of(game.kind().variant())));
        }
        if (game.origin() instanceof Origin.Practice practice) {
            kind = Message.of("game.practice", practice.technique().title());
        }
        return name.isEmpty() ? kind : Message.of("list.dot", level(game.level()), kind);
    }
}
