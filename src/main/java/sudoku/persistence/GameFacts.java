package sudoku.persistence;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Filter;
import sudoku.problemdomain.game.GameResult;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Preface;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;

/** The {@link Facts} of a game and of its result. Times are in milliseconds, and moments count them from 1970. */
final class GameFacts {
    private GameFacts() {}

    static Facts put(Facts facts, GameResult result) {
        result.level().ifPresent(level -> facts.put("level", level));
        return put(put(put(facts, result.kind().variants()), result.origin()), result.win())
                .put("id", result.id())
                .put("size", result.kind().size());
    }

    /** The variants of a kind, with spaces between them. */
    static Facts put(Facts facts, List<Variant> variants) {
        return facts.put(
                "variant",
                variants.isEmpty()
                        ? Ids.of(Variant.CLASSIC)
                        : variants.stream().map(Ids::of).collect(Collectors.joining(" ")));
    }

    static GameResult result(Facts facts) {
        return new GameResult(
                UUID.fromString(facts.text("id")),
                new GridKind(
                        Stream.of(facts.text("variant").split(" ", -1))
                                .map(id -> UnknownIdException.require(Variant.class, id))
                                .toList(),
                        (int) facts.number("size")),
                facts.take("level").map(id -> UnknownIdException.require(Level.class, id)),
                origin(facts),
                win(facts));
    }

    static Facts put(Facts facts, Origin origin) {
        if (origin instanceof Origin.Daily daily) {
            return facts.put("origin", "daily " + daily.date());
        } else if (origin instanceof Origin.Collected collected) {
            return facts.put("origin", "collected " + collected.collection() + " " + collected.index());
        } else if (origin instanceof Origin.Practice practice) {
            // Apart from the origin, so that a version without the technique can still open the game.
            return put(facts, new Origin.Generated()).put("practice", practice.technique());
        } else if (origin instanceof Origin.Ranged ranged) {
            return put(facts, new Origin.Generated())
                    .put("ratings", ranged.range().text());
        }
        return facts.put("origin", Objects.requireNonNull(plainOrigins().get(origin)));
    }

    static Origin origin(Facts facts) {
        List<String> words = List.of(facts.text("origin").split(" ", -1));
        String kind = words.get(0);
        if (kind.equals("daily") && words.size() == 2) {
            return new Origin.Daily(LocalDate.parse(words.get(1)));
        } else if (kind.equals("collected") && words.size() == 3) {
            return new Origin.Collected(UUID.fromString(words.get(1)), Integer.parseInt(words.get(2)));
        }
        Optional<RatingRange> range = facts.take("ratings").flatMap(RatingRange::parse);
        if (range.isPresent()) {
            return new Origin.Ranged(range.get());
        }
        Optional<Technique> practiced = facts.takeIfKnown("practice", Technique.class);
        return practiced.isPresent()
                ? new Origin.Practice(practiced.get())
                : plainOrigins().entrySet().stream()
                        .filter(plain -> words.equals(List.of(plain.getValue())))
                        .findFirst()
                        .orElseThrow(() -> new UnknownIdException(kind))
                        .getKey();
    }

    static Facts put(Facts facts, Optional<Win> win) {
        win.ifPresent(won -> put(facts, "win.help.", won.help())
                .put("win.when", won.when().toEpochMilli())
                .put("win.time", won.time().toMillis()));
        return facts;
    }

    static Optional<Win> win(Facts facts) {
        return facts.take("win.when")
                .map(when -> new Win(
                        Instant.ofEpochMilli(Long.parseLong(when)),
                        Duration.ofMillis(facts.number("win.time")),
                        help(facts, "win.help.")));
    }

    static Facts put(Facts facts, String prefix, Help help) {
        help.counts().forEach((kind, count) -> facts.put(prefix + Ids.of(kind), count));
        return facts;
    }

    /** A kind of help that is not known cannot just be kept, since the game might then pass for unaided. */
    static Help help(Facts facts, String prefix) {
        Map<Help.Kind, Integer> counts = new EnumMap<>(Help.Kind.class);
        facts.takeAll(prefix)
                .forEach((kind, count) ->
                        counts.put(UnknownIdException.require(Help.Kind.class, kind), Integer.valueOf(count)));
        return new Help(counts);
    }

    static Facts put(Facts facts, Filter filter) {
        return filter.equals(Filter.NONE)
                ? facts
                : facts.put("filter.digits", filter.digits().bits())
                        .put("filter.pairs", filter.pairs())
                        .put("filter.links", filter.links());
    }

    static Filter filter(Facts facts) {
        return new Filter(
                new DigitSet(facts.number("filter.digits", 0)),
                facts.take("filter.pairs").map(Boolean::valueOf).orElse(false),
                facts.take("filter.links").map(Boolean::valueOf).orElse(false));
    }

    /** Each part that it has, with a suffix to its key. */
    static void put(Facts facts, Preface preface, String suffix) {
        Map.of("author", preface.author(), "rules", preface.rules(), "undrawn", preface.undrawn() ? "true" : "")
                .forEach((part, text) -> {
                    if (!text.isEmpty()) {
                        facts.put(part + suffix, text);
                    }
                });
    }

    static Preface preface(Facts facts, String suffix) {
        return new Preface(
                facts.take("author" + suffix).orElse(""),
                facts.take("rules" + suffix).orElse(""),
                facts.take("undrawn" + suffix).isPresent());
    }

    private static Map<Origin, String> plainOrigins() {
        return Map.of(
                new Origin.Generated(),
                "generated",
                new Origin.Entered(),
                "entered",
                new Origin.Imported(),
                "imported",
                new Origin.FirstSteps(),
                "first-steps");
    }
}
