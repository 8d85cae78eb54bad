package sudoku.problemdomain.grid;

/** How a rule's clue is entered. */
public enum Gesture {
    /** It is on or off for the whole grid. */
    SWITCH,
    /** Some cells are selected, and a number typed. */
    AREA
}
