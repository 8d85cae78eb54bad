/** The presenter of the screen on which a puzzle is entered, checked and solved. */
@NullMarked
package sudoku.userinterface.logic.entry;

import org.jspecify.annotations.NullMarked;
