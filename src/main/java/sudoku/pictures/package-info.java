/** Finds grids in pictures, and reads their digits. Nothing here is loaded until a picture comes. */
@NullMarked
package sudoku.pictures;

import org.jspecify.annotations.NullMarked;
