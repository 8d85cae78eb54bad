package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.rules.Cage;

/** A grid with its digits as plain shapes, for whatever draws one without playing on it. Lengths are in cells. */
public record Sketch(int size, List<Stroke> strokes, List<Glyph> glyphs) {
    private static final double DIGIT = 0.6;

    /** What a line is. Later ones are drawn over earlier ones. */
    public enum Line {
        DIAGONAL,
        CELL,
        CAGE,
        BLOCK
    }

    /** What a piece of text is. */
    public enum Ink {
        GIVEN,
        ENTRY,
        NOTE,
        SUM
    }

    public record Stroke(Segment segment, Line line) {}

    /** Text centered on a point, in a font of this size. */
    public record Glyph(String text, Point center, double size, Ink ink) {}

    public static Sketch of(Picture picture) {
        Geometry geometry = picture.puzzle().geometry();
        Layout layout = geometry.layout();
        int size = layout.size();
        List<Stroke> strokes = new ArrayList<>();
        Borders.diagonals(layout).forEach(segment -> strokes.add(new Stroke(segment, Line.DIAGONAL)));
        Borders.cells(size).forEach(segment -> strokes.add(new Stroke(segment, Line.CELL)));
        Borders.cages(layout).forEach(segment -> strokes.add(new Stroke(segment, Line.CAGE)));
        Stream.concat(Borders.blocks(layout).stream(), Borders.around(size, geometry.allCells(), 0).stream())
                .forEach(segment -> strokes.add(new Stroke(segment, Line.BLOCK)));
        List<Glyph> glyphs = new ArrayList<>(
                Cage.in(layout).stream().map(cage -> Borders.sum(cage, size)).toList());
        NoteLayout notes = NoteLayout.of(layout);
        for (int cell = 0; cell < size * size; cell++) {
            Coordinates place = geometry.coordinates(cell);
            int digit = picture.digits().get(cell);
            if (digit != 0) {
                glyphs.add(glyph(
                        digit,
                        place,
                        new Point(0.5, notes.caged() ? 0.55 : 0.5),
                        DIGIT,
                        picture.puzzle().isGiven(cell) ? Ink.GIVEN : Ink.ENTRY));
            }
            for (int note : digit == 0 ? picture.board().get(cell).pencilled() : DigitSet.NONE) {
                glyphs.add(glyph(note, place, notes.spot(note), Math.min(0.25, 0.85 * notes.pitch()), Ink.NOTE));
            }
        }
        return new Sketch(size, List.copyOf(strokes), List.copyOf(glyphs));
    }

    private static Glyph glyph(int digit, Coordinates place, Point spot, double size, Ink ink) {
        return new Glyph(
                String.valueOf(DigitSet.symbol(digit)),
                new Point(place.column() + spot.x(), place.row() + spot.y()),
                size,
                ink);
    }
}
