package sudoku.problemdomain.reasoning;

import java.util.Set;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;

/**
 * How someone goes about a puzzle, which decides what step suits them next.
 *
 * @param techniques those that they are willing to use
 * @param noted the cells whose candidates they have written down, so that a lone one there catches the eye
 * @param near the cell that they are looking at
 * @param declined the conclusions that they have been offered, and have asked to pass over
 */
public record Approach(Set<Technique> techniques, CellSet noted, int near, Set<Conclusions> declined) {
    public static final Approach USUAL = using(Goal.ANY.hardest());

    public Approach {
        techniques = Set.copyOf(techniques);
        declined = Set.copyOf(declined);
    }

    public static Approach using(Set<Technique> techniques) {
        return new Approach(techniques, CellSet.NONE, 0, Set.of());
    }

    public Approach noting(CellSet cells) {
        return new Approach(techniques, cells, near, declined);
    }

    public Approach lookingAt(int cell) {
        return new Approach(techniques, noted, cell, declined);
    }

    public Approach declining(Set<Conclusions> offered) {
        return new Approach(techniques, noted, near, offered);
    }

    public boolean wants(Conclusions conclusions) {
        return declined.isEmpty() || !declined.contains(conclusions);
    }
}
