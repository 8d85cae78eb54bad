package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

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
            default -> List.of();
        };
    }

    /** The name of some rules, with every variant that they combine. */
    public static Message title(Geometry geometry) {
        Message title = of(geometry).title();
        for (Variant further : Variant.allIn(geometry).stream().skip(1).toList()) {
            title = Message.of("game.with." + Ids.of(further), title);
        }
        return title;
    }

    /** This kind or, where its variant lacks the size, the usual size. */
    public GridKind offered() {
        return sizes(variant).contains(size) ? this : new GridKind(variant, USUAL.size);
    }

    public Message title() {
        return Message.of("game.kind", Message.of("variant." + Ids.of(variant)), Term.count(size));
    }
}
