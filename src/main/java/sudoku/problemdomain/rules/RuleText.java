package sudoku.problemdomain.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.text.Message;

/**
 * What one of a puzzle's variants asks, in the words that fit its clues.
 *
 * @param drawn what its clues mean
 * @param unseen what no clue shows, such as whether a missing dot says anything
 */
public record RuleText(Variant variant, List<Message> drawn, List<Message> unseen) {

    /** These are told as a whole, and not clue by clue. */
    private static final Set<Variant> WHOLE = Set.of(Variant.JIGSAW, Variant.DIAGONAL, Variant.WINDOKU);

    /** In the order of {@link Variant#allIn}. A classic grid has none. */
    public static List<RuleText> allIn(Geometry geometry) {
        return Variant.allIn(geometry).stream()
                .map(variant -> of(variant, geometry.layout()))
                .toList();
    }

    /** All of it, after the variant's name. */
    public Message line() {
        return Message.of(
                "rules.line",
                variant.title(),
                Stream.concat(drawn.stream(), unseen.stream())
                        .reduce((some, next) -> Message.of("sentences", some, next))
                        .orElseThrow());
    }

    /** One text for this puzzle and another, which must agree with it on what is unseen. */
    public RuleText and(RuleText other) {
        return new RuleText(
                variant,
                Stream.concat(drawn.stream(), other.drawn.stream()).distinct().toList(),
                unseen);
    }

    private static RuleText of(Variant variant, Layout layout) {
        if (WHOLE.contains(variant)) {
            return new RuleText(variant, List.of(variant.rule()), List.of());
        }
        List<Rule> present = layout.rules();
        Map<Boolean, List<Message>> said = Rules.all().stream()
                .filter(rule -> present.contains(rule) && Rules.variantOf(rule, layout) == variant)
                .flatMap(rule -> layout.cluesOf(rule).stream()
                        .sorted(Comparator.comparingInt(clue -> clue.values().size())))
                .collect(Collectors.partitioningBy(
                        clue -> clue.rule().look() == Look.NONE,
                        Collectors.mapping(clue -> Rules.statement(clue, layout), Collectors.toList())));
        List<Message> unseen = said.getOrDefault(true, List.of());
        if (unseen.isEmpty() && (variant == Variant.KROPKI || variant == Variant.XV)) {
            unseen = List.of(Message.of(variant == Variant.XV ? "rule.xv.some" : "rule.dots.some"));
        }
        return new RuleText(
                variant, said.getOrDefault(false, List.of()).stream().distinct().toList(), unseen);
    }
}
