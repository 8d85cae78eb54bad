package sudoku.problemdomain.grid;

/**
 * A way in which a clue binds its cells. Whatever it says, it comes down to houses, cells that differ, and constraints,
 * which is all that the engines know.
 */
public interface Rule {
    /** Its name in saves and in text keys, which keeps its meaning for ever. */
    String id();

    Gesture gesture();

    Look look();

    /** Adds what one clue demands. Throws {@link LayoutException} if the clue makes no sense under this rule. */
    void apply(Clue clue, Geometry.Builder grid);
}
