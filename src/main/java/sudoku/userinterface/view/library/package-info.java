/** The library screen: stored games, statistics and the calendar of daily puzzles. */
@NullMarked
package sudoku.userinterface.view.library;

import org.jspecify.annotations.NullMarked;
