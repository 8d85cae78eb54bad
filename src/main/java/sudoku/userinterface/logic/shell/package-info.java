/** The presenter of the frame, and what the window opens on. */
@NullMarked
package sudoku.userinterface.logic.shell;

import org.jspecify.annotations.NullMarked;
