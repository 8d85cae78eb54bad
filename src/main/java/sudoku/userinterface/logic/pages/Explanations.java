package sudoku.userinterface.logic.pages;

import java.util.List;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Term;

/** Fits an explanation onto one page. */
public final class Explanations {
    /** With more frames than this, their links together are a tangle. */
    private static final int LONGEST = 16;

    /** With more frames than this, it helps to take them one at a time. */
    private static final int BRIEF = 4;

    private Explanations() {}

    /** All of it or, if it is very long, how it begins and ends. */
    public static Explanation abridged(Explanation whole) {
        List<Frame> frames = whole.frames();
        int count = frames.size();
        return count <= LONGEST
                ? whole
                : Explanation.of(
                        whole.glance(),
                        frames.get(0),
                        Frame.of("walk.abridged", Term.count(count - 3L)),
                        frames.get(count - 2),
                        frames.get(count - 1));
    }

    public static boolean isWorthWalking(Explanation explanation) {
        return explanation.frames().size() > BRIEF
                || explanation.marks().stream().anyMatch(Mark.Link.class::isInstance);
    }

    /** Whether a step cannot be followed by looking at placed digits alone. */
    public static boolean needsCandidates(Step step, Position position) {
        return step.rating().level().compareTo(Level.MEDIUM) > 0
                || !position.removed().isEmpty()
                || step.conclusions().placements().isEmpty();
    }
}
