/** The presenters. Their state lives on one thread, and they know nothing of JavaFX. */
@NullMarked
package sudoku.userinterface.logic;

import org.jspecify.annotations.NullMarked;
