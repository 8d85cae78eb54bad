package sudoku.problemdomain.text;

/** How cells and chains are written. */
public enum Notation {
    /** "Row 2, column 3". */
    WORDS,
    /** "r2c3". */
    SHORT,
    /** Short, and each chain is given in Eureka notation too. */
    EUREKA
}
