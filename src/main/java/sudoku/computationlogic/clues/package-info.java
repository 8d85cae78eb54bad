/** Lays out the clues of a variant, and finds a full grid that keeps them. */
@NullMarked
package sudoku.computationlogic.clues;

import org.jspecify.annotations.NullMarked;
