package sudoku.computationlogic.coaching;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** The course. Each lesson uses only the words of those before it. */
public enum Chapter {
    BASICS(Level.EASY, "first-steps full-house seeing hidden-single naked-single"),
    NOTES(Level.HARD, "notes pointing claiming naked-pair hidden-pair naked-triple hidden-triple"),
    ONE_DIGIT(
            Level.EXPERT,
            "x-wing swordfish links skyscraper two-string-kite turbot-fish empty-rectangle finned-x-wing"),
    WINGS(Level.EXPERT, "xy-wing xyz-wing w-wing unique-rectangle avoidable-rectangle hidden-rectangle bug-plus-one"),
    CHAINS(Level.MASTER, """
            simple-coloring remote-pair x-chain xy-chain aic grouped-aic naked-quad hidden-quad jellyfish finned-swordfish
            finned-jellyfish als-xz sue-de-coq als-xy-wing als-chain death-blossom cell-forcing-chain house-forcing-chain
            dynamic-forcing-chain nested-forcing-chain"""),
    VARIANTS(null, "cage-combination innies-and-outies cage-pointing cage-pair common-peer law-of-leftovers"),
    CLUES(null, "thermo arrow kropki xv whispers renban clue-rule clue-pointing clue-totals clue-squeeze"),
    RULES(null, "odd-even windoku anti-king anti-knight non-consecutive clue-cases sandwich little-killer");

    private final @Nullable Level level;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Lesson> lessons;

    Chapter(@Nullable Level level, String ids) {
        this.level = level;
        lessons = Stream.of(ids.split("\\s+"))
                .map(id -> Ids.parse(Topic.class, id)
                        .map(Lesson.class::cast)
                        .orElseGet(() -> Ids.parse(Technique.class, id).orElseThrow()))
                .toList();
    }

    /** Every lesson, in the order of the course. */
    public static List<Lesson> course() {
        return Stream.of(values())
                .flatMap(chapter -> chapter.lessons().stream())
                .toList();
    }

    public static Chapter of(Lesson lesson) {
        return Stream.of(values())
                .filter(chapter -> chapter.lessons().contains(lesson))
                .findFirst()
                .orElseThrow();
    }

    /** The first lesson about a variant. */
    public static Optional<Lesson> opening(Variant variant) {
        Stream<Lesson> own = Stream.of(Topic.values())
                .filter(topic -> topic.variant().equals(Optional.of(variant)))
                .map(Lesson.class::cast);
        return Stream.concat(
                        own,
                        VARIANTS.lessons().stream()
                                .filter(lesson ->
                                        lesson instanceof Technique technique && technique.variant() == variant))
                .findFirst();
    }

    public List<Lesson> lessons() {
        return lessons;
    }

    /** The level of puzzle that it is for; empty if it suits any. */
    public Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Message title() {
        return Message.of("chapter." + Ids.of(this));
    }
}
