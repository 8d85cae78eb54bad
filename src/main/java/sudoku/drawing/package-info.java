/** The lines of a grid as plain shapes, in cell units from its top left corner, for any surface to draw. */
@NullMarked
package sudoku.drawing;

import org.jspecify.annotations.NullMarked;
