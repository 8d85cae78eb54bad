package sudoku.persistence;

import java.util.Objects;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;

/**
 * A cell's content as it is stored: sets of small numbers, which a move toggles. Whatever can be put in a cell is such a set, so
 * a new kind of mark needs a constant here and no new format version. Saves name layers by id.
 */
enum CellLayer {
    DIGIT,
    NOTES,
    CORNERS,
    COLORS,
    RULED_OUT;

    DigitSet items(CellContent content) {
        return switch (this) {
            case DIGIT -> atMostOne(content.digit());
            case NOTES -> content.notes();
            case CORNERS -> content.corners();
            case COLORS -> atMostOne(content.color());
            case RULED_OUT -> content.ruledOut();
        };
    }

    CellContent toggled(CellContent content, int item) {
        DigitSet before = items(content);
        DigitSet after = before.contains(item)
                ? before.without(item)
                : before.with(Objects.checkIndex(item - 1, Geometry.LARGEST) + 1);
        return switch (this) {
            case DIGIT -> content.withDigit(only(after));
            case NOTES -> content.withNotes(after);
            case CORNERS -> content.withCorners(after);
            case COLORS -> content.withColor(only(after));
            case RULED_OUT -> content.withRuledOut(after);
        };
    }

    private static DigitSet atMostOne(int item) {
        return item == 0 ? DigitSet.NONE : DigitSet.of(item);
    }

    private static int only(DigitSet items) {
        if (items.size() > 1) {
            throw new IllegalArgumentException("The layer has room for one item");
        }
        return items.isEmpty() ? 0 : DigitSet.lowest(items.bits());
    }
}
