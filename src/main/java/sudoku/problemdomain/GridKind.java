package sudoku.problemdomain;

/** A variant at a size: what a new game is asked for by, and what times are compared within. */
public record GridKind(Variant variant, int size) {
    public static final GridKind USUAL = new GridKind(Variant.CLASSIC, 9);

    public static GridKind of(Geometry geometry) {
        return new GridKind(Variant.of(geometry), geometry.size());
    }

    public Message title() {
        return Message.of("game.kind", Message.of("variant." + Ids.of(variant)), Term.count(size));
    }
}
