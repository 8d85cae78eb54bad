package sudoku.problemdomain.text;

import java.util.List;

/** The part that something plays in an explanation. A phrase and the marks that it names share a role, and so a color. */
public enum Role {
    PLAIN,
    /** Where the argument starts. */
    BASE,
    /** What the base acts on, or what hems it in. */
    COVER,
    PLACE,
    REMOVE,
    /** The cases of an argument after its first two, which are the base and the cover. */
    THIRD,
    FOURTH,
    FIFTH;

    /** The role of a case, counted from 0. */
    public static Role ofCase(int index) {
        List<Role> cases = List.of(BASE, COVER, THIRD, FOURTH, FIFTH);
        return cases.get(index % cases.size());
    }
}
