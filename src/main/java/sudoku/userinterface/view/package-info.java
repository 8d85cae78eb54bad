/** The game's view, and the board and controls that every screen is built from. Each other screen is a sub-package. */
@NullMarked
package sudoku.userinterface.view;

import org.jspecify.annotations.NullMarked;
