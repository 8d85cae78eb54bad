/** The presenter of the new game sheet. */
@NullMarked
package sudoku.userinterface.logic.newgame;

import org.jspecify.annotations.NullMarked;
