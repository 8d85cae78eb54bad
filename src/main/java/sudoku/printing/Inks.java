package sudoku.printing;

import sudoku.drawing.Ink;

/** How each ink looks in black and white. */
final class Inks {

    /** Paper needs heavier walls than a screen, where color helps: so many times as heavy. */
    private static final double WALL = 1.5;

    private Inks() {}

    /** From 0 for black to 1 for white. */
    static float gray(Ink ink) {
        return switch (ink) {
            case TINT_1, TINT_2, TINT_3, TINT_4, TINT_5, BEAD, RENBAN_CORE, PAPER, WHITE, ON_BLACK -> 1;
            case SHADE -> 0.89f;
            case DIAGONAL -> 0.84f;
            case PARITY, THERMOMETER -> 0.8f;
            case PALINDROME, WHISPERS, STATED_WHISPERS -> 0.72f;
            case RENBAN, REGION_SUM, ARROW -> 0.64f;
            case CELL, HAIRLINE -> 0.5f;
            case NOTE, ENTRY, CHEVRON -> 0.3f;
            case CAGE -> 0.1f;
            case BOX, REGION, FRAME, SUM, GIVEN, POINTER, RIM, BLACK, ON_WHITE, LABEL -> 0;
        };
    }

    /** In the unit of the cell's side, and never too thin to print. */
    static float width(Ink ink, double cell) {
        return (float) (ink.isWall() ? Math.max(0.9, WALL * ink.width() * cell) : Math.max(0.3, ink.width() * cell));
    }
}
