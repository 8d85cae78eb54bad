package sudoku.computationlogic.coaching;

import java.util.Optional;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;

/**
 * What there is to say against a digit in a cell.
 *
 * @param position the player's, without mistakes and with the cell open to the digit
 * @param step the step behind the explanation, if it took one
 */
public record WhyNot(Message title, Explanation explanation, Position position, Optional<Step> step) {}
