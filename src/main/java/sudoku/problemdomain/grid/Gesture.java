package sudoku.problemdomain.grid;

/** How a rule's clue is entered, which also says what its cells are. */
public enum Gesture {
    /** It is on or off for the whole grid, and has no cells. */
    SWITCH,
    /** Some cells, in reading order. */
    AREA,
    CELL,
    /** Two cells that share a side, in reading order. */
    EDGE,
    /** The four cells around a corner, in reading order. */
    CORNER,
    /** Two cells or more, from one end. */
    PATH,
    /** Two areas of one shape: the cells of the first, and then their twins in the same order. */
    TWINS,
    /** A whole row or column, from the side on which the clue stands. */
    SIDE,
    /** A slanting line from edge to edge, from the end at which the clue stands. */
    SLANT
}
