/** The screen on which a puzzle is entered. */
@NullMarked
package sudoku.userinterface.view.entry;

import org.jspecify.annotations.NullMarked;
