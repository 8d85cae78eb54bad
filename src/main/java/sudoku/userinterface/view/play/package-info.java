/** The view of the game. */
@NullMarked
package sudoku.userinterface.view.play;

import org.jspecify.annotations.NullMarked;
