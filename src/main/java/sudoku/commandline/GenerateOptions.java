package sudoku.commandline;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.Generated;
import sudoku.computationlogic.Obstacles;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatingRange;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** The options of {@code sudoku generate} that say what the puzzles are to be like. */
final class GenerateOptions {
    @Option(names = "--size", paramLabel = "N", converter = Converters.Positive.class)
    private @Nullable Integer size;

    @Option(names = "--variant", paramLabel = "KIND", split = ",", converter = Converters.Generated.class)
    private List<Variant> variants = List.of();

    @Option(names = "--level", paramLabel = "LEVEL")
    private @Nullable Level level;

    @Option(names = "--rating", paramLabel = "LOW-HIGH", converter = Converters.Ratings.class)
    private @Nullable RatingRange rating;

    @Option(names = "--technique", paramLabel = "ID")
    private @Nullable Technique technique;

    @Option(names = "--pattern", paramLabel = "LINE", converter = Converters.PatternLine.class)
    private Converters.@Nullable Pattern pattern;

    @Option(names = "--symmetry", paramLabel = "KIND")
    private @Nullable Symmetry symmetry;

    GridKind kind() {
        return new GridKind(
                variants, Objects.requireNonNullElse(size, pattern == null ? GridKind.USUAL.size() : pattern.size()));
    }

    /** Why the options do not go together. */
    Optional<Message> misuse() {
        int side = kind().size();
        if (level != null && rating != null) {
            return Optional.of(Message.of("command.rating-level"));
        } else if (kind().sizes().isEmpty()) {
            return Optional.of(Message.of(
                    kind().variants().size() > GridKind.MOST_MIXED ? "command.mix-too-many" : "command.mix-clashes",
                    names(),
                    Term.count(GridKind.MOST_MIXED)));
        } else if (!kind().sizes().contains(side)) {
            return Optional.of(Message.of("command.size-not-offered", names(), listed(kind().sizes().stream())));
        } else if (pattern != null && pattern.size() != side) {
            return Optional.of(Message.of("command.pattern-size", Term.count(pattern.size()), Term.count(side)));
        } else if (pattern != null
                && symmetry != null
                && !symmetry.image(pattern.cells(), side).equals(pattern.cells())) {
            return Optional.of(Message.of("command.pattern-symmetry", Term.text(Ids.of(symmetry))));
        } else if (pattern != null && pattern.cells().size() == side * side) {
            return Optional.of(Message.of("command.pattern-full"));
        }
        return Optional.empty();
    }

    /** Why there is no use in trying. */
    Optional<Message> obstacle() {
        GridKind kind = kind();
        List<Level> offered = GameGenerator.levels(kind);
        if (level != null && !offered.contains(level)) {
            return Optional.of(Message.of(
                    "command.level-not-offered",
                    kind.title(),
                    Term.text(level.id()),
                    listed(offered.stream().map(Level::id))));
        }
        return Optional.ofNullable(rating)
                .flatMap(range -> Obstacles.to(kind, range))
                .map(Frame::message)
                .or(() -> Optional.ofNullable(technique)
                        .filter(wanted -> !GameGenerator.isPossible(kind, goal()))
                        .map(this::impossible));
    }

    /** It only reads the options, so any thread may call it. */
    Generated make(long seed, Budget budget) {
        Symmetry kept = Objects.requireNonNullElse(symmetry, Symmetry.HALF_TURN);
        if (pattern != null) {
            return GameGenerator.generate(kind(), pattern.cells(), goal(), kept, seed, budget);
        } else if (rating != null && technique == null) {
            return GameGenerator.generate(kind(), rating, kept, seed, budget);
        }
        return GameGenerator.generate(kind(), goal(), Optional.ofNullable(symmetry), seed, budget)
                .<Generated>map(Generated.Made::new)
                .orElseGet(() -> new Generated.Missed(
                        technique == null
                                ? Frame.of("command.none-generated", kind().title())
                                : Frame.of("command.too-rare", kind().title(), Term.text(technique.id()))));
    }

    private Goal goal() {
        if (technique != null) {
            Goal own = GameGenerator.goal(technique);
            return level != null ? own.within(level) : rating != null ? own.within(rating) : own;
        } else if (rating != null) {
            return GameGenerator.goal(kind(), rating);
        } else if (level != null) {
            return Goal.of(level);
        } else if (pattern != null) {
            return Goal.ANY_LEVEL;
        }
        return Goal.of(GameGenerator.levels(kind()).contains(Level.MEDIUM) ? Level.MEDIUM : Level.EASY);
    }

    private Message impossible(Technique wanted) {
        Goal own = GameGenerator.goal(wanted);
        if (rating != null && wanted.appliesTo(kind())) {
            return Message.of(
                    "command.technique-rating",
                    Term.text(wanted.id()),
                    GameGenerator.ratings(wanted).title());
        }
        GridKind home = new GridKind(wanted.variant(), GridKind.USUAL.size());
        return Message.of(
                "command.impossible",
                Term.text(wanted.id()),
                Term.text(Ids.of(wanted.variant())),
                listed(Stream.of(Level.values())
                        .filter(any -> GameGenerator.isPossible(home, own.within(any)))
                        .map(Level::id)));
    }

    private Term names() {
        return Term.text(
                variants.isEmpty()
                        ? Ids.of(Variant.CLASSIC)
                        : variants.stream().map(Ids::of).collect(Collectors.joining(",")));
    }

    private static Term listed(Stream<?> values) {
        return Term.text(values.map(String::valueOf).collect(Collectors.joining(", ")));
    }
}
