package sudoku.problemdomain.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/**
 * Some variants at a size: what a new game is asked for by, and what times are compared within.
 *
 * @param variants the one that changes play most first; none for a classic grid
 */
public record GridKind(List<Variant> variants, int size) {
    public static final GridKind USUAL = new GridKind(Variant.CLASSIC, 9);

    public static final int MOST_MIXED = 3;

    /** The variants that are generated, in the order in which they are offered. */
    public static final List<Variant> GENERATED = List.of(
            Variant.CLASSIC,
            Variant.KILLER,
            Variant.JIGSAW,
            Variant.DIAGONAL,
            Variant.WINDOKU,
            Variant.THERMO,
            Variant.ARROW,
            Variant.KROPKI,
            Variant.XV,
            Variant.WHISPERS,
            Variant.RENBAN,
            Variant.ANTI_KNIGHT,
            Variant.SANDWICH,
            Variant.LITTLE_KILLER,
            Variant.ODD_EVEN,
            Variant.ANTI_KING,
            Variant.NON_CONSECUTIVE);

    /** The variants whose rule binds every cell. Hardly any grid keeps three of them. */
    private static final Set<Variant> PERVASIVE = Set.of(
            Variant.JIGSAW,
            Variant.DIAGONAL,
            Variant.WINDOKU,
            Variant.ANTI_KNIGHT,
            Variant.ANTI_KING,
            Variant.NON_CONSECUTIVE);

    /** A white dot contradicts the non-consecutive rule, and with the others it leaves too few grids to search for. */
    private static final Set<Variant> NEED_CONSECUTIVE = Set.of(Variant.KROPKI, Variant.JIGSAW, Variant.WINDOKU);

    public GridKind {
        variants = variants.stream()
                .filter(variant -> variant != Variant.CLASSIC)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    public GridKind(Variant variant, int size) {
        this(List.of(variant), size);
    }

    public static GridKind of(Geometry geometry) {
        return new GridKind(Variant.allIn(geometry), geometry.size());
    }

    /** The sizes at which new games of a variant are offered. */
    public static List<Integer> sizes(Variant variant) {
        return switch (variant) {
            case CLASSIC -> Geometry.CLASSIC_SIZES;
            case DIAGONAL -> List.of(6, 8, 9);
            case JIGSAW -> List.of(5, 6, 7, 8, 9);
            case KILLER -> List.of(4, 6, 9);
            case WINDOKU, ANTI_KNIGHT, ANTI_KING, NON_CONSECUTIVE -> List.of(9);
            default -> GENERATED.contains(variant) ? List.of(6, 9) : List.of();
        };
    }

    /** Every variant that is generated, unmixed, at each of its sizes. */
    public static List<GridKind> unmixed() {
        return GENERATED.stream()
                .flatMap(variant -> sizes(variant).stream().map(size -> new GridKind(variant, size)))
                .toList();
    }

    /** The name of some rules. */
    public static Message title(Geometry geometry) {
        return of(geometry).title();
    }

    /** The variant that changes play most. */
    public Variant variant() {
        return variants.isEmpty() ? Variant.CLASSIC : variants.get(0);
    }

    public boolean isMix() {
        return variants.size() > 1;
    }

    /** Whether this is one variant, and nothing besides. */
    public boolean is(Variant only) {
        return !isMix() && variant() == only;
    }

    /** The sizes at which new games of these variants are offered. There are none if they do not mix. */
    public List<Integer> sizes() {
        if (variants.size() > MOST_MIXED
                || variants.stream().filter(PERVASIVE::contains).count() == MOST_MIXED
                || (variants.contains(Variant.NON_CONSECUTIVE) && !Collections.disjoint(variants, NEED_CONSECUTIVE))) {
            return List.of();
        }
        return isMix()
                ? Stream.of(6, 9)
                        .filter(side ->
                                variants.stream().allMatch(each -> sizes(each).contains(side)))
                        .toList()
                : sizes(variant());
    }

    public GridKind with(Variant more) {
        return new GridKind(Stream.concat(variants.stream(), Stream.of(more)).toList(), size);
    }

    public GridKind without(Variant less) {
        return new GridKind(variants.stream().filter(variant -> variant != less).toList(), size);
    }

    /** The nearest kind that is generated: as many of its variants as go together, at its size or else the usual one. */
    public GridKind offered() {
        GridKind kept = new GridKind(Variant.CLASSIC, size);
        for (Variant variant : variants) {
            kept = kept.with(variant).sizes().isEmpty() ? kept : kept.with(variant);
        }
        return kept.sizes().contains(size) ? kept : new GridKind(kept.variants, USUAL.size);
    }

    /** Without the size. */
    public Message name() {
        return variants.size() > MOST_MIXED
                ? Message.of("game.mix.many", Term.count(variants.size()))
                : variants.stream()
                        .map(Variant::title)
                        .reduce((some, more) -> Message.of("game.mix", some, more))
                        .orElse(Variant.CLASSIC.title());
    }

    public Message title() {
        // The name of a mix is long enough without the usual size.
        return isMix() && size == USUAL.size ? name() : Message.of("game.kind", name(), Term.count(size));
    }
}
