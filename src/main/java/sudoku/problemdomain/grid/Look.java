package sudoku.problemdomain.grid;

/** How a rule's clue is drawn. */
public enum Look {
    /** A line from the top left corner of the grid to the bottom right. */
    FALLING_LINE,
    RISING_LINE,
    /** A dashed outline around its cells, with its value in the first. */
    OUTLINE
}
