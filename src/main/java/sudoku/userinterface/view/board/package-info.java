/** A grid on screen. */
@NullMarked
package sudoku.userinterface.view.board;

import org.jspecify.annotations.NullMarked;
