package sudoku.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.Coordinates;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Geometry;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.Puzzle;

/** A grid with its digits as plain shapes, for whatever draws one without playing on it. Lengths are in cells. */
public record Sketch(int size, List<Stroke> strokes, List<Glyph> glyphs) {
    private static final double DIGIT = 0.6;

    /** What a line is. Later ones are drawn over earlier ones. */
    public enum Line {
        CELL,
        BLOCK
    }

    /** What a piece of text is. */
    public enum Ink {
        GIVEN,
        ENTRY
    }

    public record Stroke(Segment segment, Line line) {}

    /** Text centered on a point, in a font of this size. */
    public record Glyph(String text, Point center, double size, Ink ink) {}

    public static Sketch of(Puzzle puzzle, Grid digits) {
        Geometry geometry = puzzle.geometry();
        List<Stroke> strokes = new ArrayList<>();
        Borders.cells(geometry).forEach(segment -> strokes.add(new Stroke(segment, Line.CELL)));
        Stream.concat(Borders.blocks(geometry).stream(), Borders.around(geometry, geometry.allCells(), 0).stream())
                .forEach(segment -> strokes.add(new Stroke(segment, Line.BLOCK)));
        List<Glyph> glyphs = new ArrayList<>();
        for (int cell : digits.filled()) {
            Coordinates place = geometry.coordinates(cell);
            glyphs.add(new Glyph(
                    String.valueOf(DigitSet.symbol(digits.get(cell))),
                    new Point(place.column() + 0.5, place.row() + 0.5),
                    DIGIT,
                    puzzle.isGiven(cell) ? Ink.GIVEN : Ink.ENTRY));
        }
        return new Sketch(geometry.size(), List.copyOf(strokes), List.copyOf(glyphs));
    }
}
