/** The presenter of the game, with its hints and tours. */
@NullMarked
package sudoku.userinterface.logic.play;

import org.jspecify.annotations.NullMarked;
