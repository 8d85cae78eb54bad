/** The view of the new game sheet. */
@NullMarked
package sudoku.userinterface.view.newgame;

import org.jspecify.annotations.NullMarked;
