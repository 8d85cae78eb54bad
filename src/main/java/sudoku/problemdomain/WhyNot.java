package sudoku.problemdomain;

import java.util.Optional;

/**
 * What there is to say against a digit in a cell.
 *
 * @param position the player's, without mistakes and with the cell open to the digit
 * @param step the step behind the explanation, if it took one
 */
public record WhyNot(Message title, Explanation explanation, Position position, Optional<Step> step) {}
