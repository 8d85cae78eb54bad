/** The presenters of the library: its games, its statistics and the daily puzzles. */
@NullMarked
package sudoku.userinterface.logic.library;

import org.jspecify.annotations.NullMarked;
