package sudoku.computationlogic.coaching;

import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Step;

/** A position in which a step is the easiest way forward. */
public record Exercise(Position position, Step step, Grid solution) {
    /** Whether the answer is a digit, and not candidates to remove. */
    public boolean asksForADigit() {
        return !step.conclusions().placements().isEmpty();
    }
}
