package sudoku.problemdomain.game;

import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Puzzle;

/**
 * What the player has put in one cell. Notes stay under a digit and come back when it is erased.
 *
 * @param digit the entry, or 0; a given is the puzzle's and never appears here
 * @param colors each from 1 to {@link #COLORS}
 * @param ruledOut the candidates that accepted hints removed
 */
public record CellContent(
        int digit, DigitSet notes, DigitSet corners, DigitSet colors, DigitSet ruledOut, Set<Scribble> scribbles) {
    public static final int COLORS = 9;
    public static final CellContent EMPTY =
            new CellContent(0, DigitSet.NONE, DigitSet.NONE, DigitSet.NONE, DigitSet.NONE, Set.of());

    public CellContent {
        Objects.checkIndex(digit, Geometry.LARGEST + 1);
        Objects.checkIndex(colors.bits(), 1 << COLORS);
        scribbles = Set.copyOf(scribbles);
    }

    public CellContent withDigit(int value) {
        return new CellContent(value, notes, corners, colors, ruledOut, scribbles);
    }

    public CellContent withNotes(DigitSet value) {
        return new CellContent(digit, value, corners, colors, ruledOut, scribbles);
    }

    public CellContent withCorners(DigitSet value) {
        return new CellContent(digit, notes, value, colors, ruledOut, scribbles);
    }

    public CellContent withColors(DigitSet value) {
        return new CellContent(digit, notes, corners, value, ruledOut, scribbles);
    }

    public CellContent withRuledOut(DigitSet value) {
        return new CellContent(digit, notes, corners, colors, value, scribbles);
    }

    public CellContent with(Scribble scribble) {
        return withScribbles(Stream.concat(scribbles.stream(), Stream.of(scribble)));
    }

    public CellContent without(Predicate<Scribble> unwanted) {
        return withScribbles(scribbles.stream().filter(unwanted.negate()));
    }

    public <S extends Scribble> Stream<S> scribbles(Class<S> kind) {
        return scribbles.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** Notes and corner marks together. */
    public DigitSet pencilled() {
        return notes.or(corners);
    }

    public CellContent withoutPencilled(DigitSet digits) {
        return new CellContent(digit, notes.minus(digits), corners.minus(digits), colors, ruledOut, scribbles);
    }

    boolean fits(Puzzle puzzle, int cell) {
        Geometry geometry = puzzle.geometry();
        DigitSet room = puzzle.isGiven(cell) ? DigitSet.NONE : geometry.allDigits();
        return (digit == 0 || room.contains(digit))
                && pencilled().or(ruledOut).minus(room).isEmpty()
                && scribbles.stream().allMatch(scribble -> scribble.fits(geometry));
    }

    private CellContent withScribbles(Stream<Scribble> value) {
        return new CellContent(digit, notes, corners, colors, ruledOut, value.collect(Collectors.toSet()));
    }
}
