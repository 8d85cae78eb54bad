package sudoku.persistence;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.Scribble;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;

/**
 * A cell's content as it is stored: sets of numbers from 1 up, which a move toggles. Whatever can be put in a cell is such a
 * set, so a new kind of mark needs a constant here and no new format version. Saves name layers by id.
 */
enum CellLayer {
    DIGIT,
    NOTES,
    CORNERS,
    COLORS,
    RULED_OUT,
    /** The digit, plus 32 times the paint. */
    DOTS,
    /** From the lowest bit: five for the digit here, five for the digit there, one that is set if strong, then the cell there. */
    LINKS,
    /** The combination's bits, the lowest for the digit 1. */
    STRIKES;

    private static final int DIGITS = 32;

    /** The items that a change takes away, and then those that it brings. */
    int[] toggles(Move.Change change) {
        if (!mayDiffer(change.before(), change.after())) {
            return new int[0];
        }
        int[] before = items(change.before());
        int[] after = items(change.after());
        return IntStream.concat(
                        IntStream.of(before).filter(item -> Arrays.binarySearch(after, item) < 0),
                        IntStream.of(after).filter(item -> Arrays.binarySearch(before, item) < 0))
                .toArray();
    }

    /** In rising order. */
    private int[] items(CellContent content) {
        IntStream items = switch (this) {
            case DIGIT -> IntStream.of(content.digit()).filter(digit -> digit != 0);
            case NOTES -> content.notes().stream();
            case CORNERS -> content.corners().stream();
            case COLORS -> content.colors().stream();
            case RULED_OUT -> content.ruledOut().stream();
            case DOTS ->
                content.scribbles(Scribble.Dot.class)
                        .mapToInt(dot -> dot.digit() + DIGITS * dot.paint())
                        .sorted();
            case LINKS ->
                content.scribbles(Scribble.Link.class)
                        .mapToInt(link -> link.digit()
                                + DIGITS
                                        * (link.to().digit()
                                                + DIGITS
                                                        * ((link.strong() ? 1 : 0)
                                                                + 2 * link.to().cell())))
                        .sorted();
            case STRIKES ->
                content.scribbles(Scribble.Strike.class)
                        .mapToInt(strike -> strike.combination().bits())
                        .sorted();
        };
        return items.toArray();
    }

    /** Spares most changes the listing of most layers. */
    private boolean mayDiffer(CellContent one, CellContent other) {
        return switch (this) {
            case DIGIT -> one.digit() != other.digit();
            case NOTES -> !one.notes().equals(other.notes());
            case CORNERS -> !one.corners().equals(other.corners());
            case COLORS -> !one.colors().equals(other.colors());
            case RULED_OUT -> !one.ruledOut().equals(other.ruledOut());
            case DOTS, LINKS, STRIKES -> !one.scribbles().equals(other.scribbles());
        };
    }

    CellContent toggled(CellContent content, int item) {
        return switch (this) {
            case DIGIT ->
                content.withDigit(
                        only(toggled(content.digit() == 0 ? DigitSet.NONE : DigitSet.of(content.digit()), item)));
            case NOTES -> content.withNotes(toggled(content.notes(), item));
            case CORNERS -> content.withCorners(toggled(content.corners(), item));
            case COLORS -> content.withColors(toggled(content.colors(), item));
            case RULED_OUT -> content.withRuledOut(toggled(content.ruledOut(), item));
            case DOTS -> toggled(content, new Scribble.Dot(item % DIGITS, item / DIGITS));
            case LINKS ->
                toggled(
                        content,
                        new Scribble.Link(
                                item % DIGITS,
                                new Candidate(item / DIGITS / DIGITS / 2, item / DIGITS % DIGITS),
                                item / DIGITS / DIGITS % 2 == 1));
            case STRIKES -> toggled(content, new Scribble.Strike(new DigitSet(item)));
        };
    }

    private static CellContent toggled(CellContent content, Scribble scribble) {
        return content.scribbles().contains(scribble) ? content.without(scribble::equals) : content.with(scribble);
    }

    private static DigitSet toggled(DigitSet items, int item) {
        return items.toggled(Objects.checkIndex(item - 1, Geometry.LARGEST) + 1);
    }

    private static int only(DigitSet items) {
        if (items.size() > 1) {
            throw new IllegalArgumentException("The layer has room for one item");
        }
        return items.isEmpty() ? 0 : DigitSet.lowest(items.bits());
    }
}
