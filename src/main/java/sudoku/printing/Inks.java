package sudoku.printing;

import sudoku.drawing.Sketch;

/** How each part of a sketch looks in black and white. A gray runs from 0 for black to 1 for white. */
final class Inks {
    /** A dash of 0 is a solid line. */
    record Stroke(double width, float gray, double dash) {}

    private Inks() {}

    static Stroke of(Sketch.Line line, double cell) {
        return switch (line) {
            case DIAGONAL -> new Stroke(0.05 * cell, 0.84f, 0);
            case CELL -> new Stroke(Math.max(0.3, 0.012 * cell), 0.5f, 0);
            case CAGE -> new Stroke(Math.max(0.3, 0.014 * cell), 0.1f, 0.06 * cell);
            case BLOCK -> new Stroke(Math.max(0.9, 0.042 * cell), 0, 0);
        };
    }

    static float of(Sketch.Ink ink) {
        return ink == Sketch.Ink.GIVEN || ink == Sketch.Ink.SUM ? 0 : 0.3f;
    }
}
