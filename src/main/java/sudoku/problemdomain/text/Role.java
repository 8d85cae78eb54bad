package sudoku.problemdomain.text;

/** The part that something plays in an explanation. A phrase and the marks that it names share a role, and so a color. */
public enum Role {
    PLAIN,
    /** Where the argument starts. */
    BASE,
    /** What the base acts on, or what hems it in. */
    COVER,
    PLACE,
    REMOVE
}
