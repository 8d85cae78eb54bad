package sudoku.problemdomain.rules;

import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;

/** What players call a set of rules. Engines never ask: they look only at houses and cages. */
public enum Variant {
    CLASSIC,
    DIAGONAL,
    JIGSAW,
    KILLER;

    /** Of rules that combine several variants, the one that changes play most. */
    public static Variant of(Geometry geometry) {
        if (!geometry.cages().isEmpty()) {
            return KILLER;
        } else if (geometry.blockOf(0).kind() == House.Kind.REGION) {
            return JIGSAW;
        }
        return geometry.diagonals().isEmpty() ? CLASSIC : DIAGONAL;
    }
}
