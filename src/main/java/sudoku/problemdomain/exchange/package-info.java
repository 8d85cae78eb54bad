/** Puzzles on their way to and from other programs, and to paper. */
@NullMarked
package sudoku.problemdomain.exchange;

import org.jspecify.annotations.NullMarked;
