/** A picture beside what was read of it. */
@NullMarked
package sudoku.userinterface.view.photo;

import org.jspecify.annotations.NullMarked;
