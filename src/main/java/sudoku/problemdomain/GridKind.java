package sudoku.problemdomain;

import java.util.List;

/** A variant at a size: what a new game is asked for by, and what times are compared within. */
public record GridKind(Variant variant, int size) {
    public static final GridKind USUAL = new GridKind(Variant.CLASSIC, 9);

    public static GridKind of(Geometry geometry) {
        return new GridKind(Variant.of(geometry), geometry.size());
    }

    /** The sizes at which new games of a variant are offered. */
public static List<Integer> sizes(Variant variant) {
    return switch (variant) {
        case CLASSIC -> Geometry.CLASSIC_SIZES;
        case DIAGONAL -> List.of(6, 8, 9);
        case JIGSAW -> List.of(5, 6, 7, 8, 9);
        case KILLER -> List.of(4, 6, 9);
    };
}

public Message title() {
        return Message.of("game.kind", Message.of("variant." + Ids.of(variant)), Term.count(size));
    }
}
