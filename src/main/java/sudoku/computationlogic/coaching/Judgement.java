package sudoku.computationlogic.coaching;

import java.util.Optional;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.reasoning.Step;

/**
 * What an answer to a drill comes to.
 *
 * @param step if it is right, the instance of the technique that it matches; otherwise the reason for or against it, if there is one
 * @param about the mark that the judgement rests on
 */
public record Judgement(Kind kind, Optional<Step> step, Candidate about) {
    public enum Kind {
        RIGHT,
        /** True, but not by the technique being drilled. */
        OTHER_MEANS,
        WRONG
    }
}
