package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Term;

/** What all rules share: a name, the check that a clue has the shape which its gesture gives, and the rule as a sentence. */
abstract class DrawnRule implements Rule {
    private static final int LARGEST_VALUE = 999;

    private final String id;
    private final Gesture gesture;
    private final Look look;

    DrawnRule(String id, Gesture gesture, Look look) {
        this.id = id;
        this.gesture = gesture;
        this.look = look;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final Gesture gesture() {
        return gesture;
    }

    @Override
    public final Look look() {
        return look;
    }

    @Override
    public final void apply(Clue clue, Geometry.Builder grid) {
        require(Shapes.fits(gesture, clue.cells(), grid.size())
                && clue.values().stream().allMatch(value -> value >= 0 && value <= LARGEST_VALUE)
                && takes(clue.values(), grid.size()));
        bind(clue, grid);
    }

    @Override
    public final String toString() {
        return id;
    }

    /** Adds what a clue of the right shape demands. */
    abstract void bind(Clue clue, Geometry.Builder grid);

    /** Whether a clue may have these numbers. */
    boolean takes(List<Integer> values, int size) {
        return values.isEmpty();
    }

    /** The sentence may name the highest digit. */
    Message statement(Clue clue, Layout layout) {
        return Message.of("rule." + id, Term.digit(layout.size()));
    }

    static void require(boolean sensible) {
        if (!sensible) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
    }
}
