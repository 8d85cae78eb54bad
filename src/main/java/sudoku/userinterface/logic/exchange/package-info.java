/** The presenters that bring puzzles in from other programs, and send them out to those and to paper. */
@NullMarked
package sudoku.userinterface.logic.exchange;

import org.jspecify.annotations.NullMarked;
