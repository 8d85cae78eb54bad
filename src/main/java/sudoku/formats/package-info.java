/** Reads and writes the texts in which puzzles are exchanged. */
@NullMarked
package sudoku.formats;

import org.jspecify.annotations.NullMarked;
