package sudoku.problemdomain.rules;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** What players call a set of rules. Engines never ask: they look only at houses, peers and constraints. Later ones change play more. */
public enum Variant {
    CLASSIC,
    SUKAKU,
    DIAGONAL,
    EXTRA_REGIONS,
    WINDOKU,
    DISJOINT_GROUPS,
    ANTI_KING,
    ANTI_KNIGHT,
    JIGSAW,
    ODD_EVEN,
    MIN_MAX,
    CLONE,
    PALINDROME,
    QUADRUPLE,
    NON_CONSECUTIVE,
    XV,
    KROPKI,
    BETWEEN,
    RENBAN,
    WHISPERS,
    REGION_SUM,
    SANDWICH,
    LITTLE_KILLER,
    ARROW,
    THERMO,
    KILLER;

    /** Of rules that combine several variants, the one that changes play most. */
    public static Variant of(Geometry geometry) {
        return allIn(geometry).stream().findFirst().orElse(CLASSIC);
    }

    /** The variants that some rules combine, the one that changes play most first. A classic grid has none. */
    public static List<Variant> allIn(Geometry geometry) {
        Stream<Variant> regions = geometry.blockOf(0).kind() == House.Kind.REGION ? Stream.of(JIGSAW) : Stream.empty();
        return Stream.concat(
                        regions,
                        geometry.layout().rules().stream().map(rule -> Rules.variantOf(rule, geometry.layout())))
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    public Message title() {
        return Message.of("variant." + Ids.of(this));
    }

    /** What it asks besides the usual rules, in whole sentences. The classic's is the usual rules. */
    public Message rule() {
        return Message.of("variant." + Ids.of(this) + ".rule");
    }
}
