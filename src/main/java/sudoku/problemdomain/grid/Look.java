package sudoku.problemdomain.grid;

/** How a rule's clue is drawn. */
public enum Look {
    /** A line from the top left corner of the grid to the bottom right. */
    FALLING_LINE,
    RISING_LINE,
    /** A dashed outline around its cells, with its value in the first. */
    OUTLINE,
    /** Only words tell of it. */
    NONE,
    THERMOMETER,
    ARROW,
    WHITE_DOT,
    BLACK_DOT,
    /** Its value as a Roman numeral. */
    NUMERAL,
    WHISPERS,
    RENBAN,
    REGION_SUM,
    PALINDROME,
    BETWEEN,
    QUADRUPLE,
    CLONE,
    ODD,
    EVEN,
    MINIMUM,
    MAXIMUM,
    /** Its value, in the margin. */
    MARGIN_NUMBER,
    /** Its value in the margin, with a small arrow toward its first cell. */
    MARGIN_ARROW,
    SHADE,
    /** Its values, as small digits. */
    CANDIDATES
}
