/** The game's vocabulary: immutable values that validate themselves, and the storage interface. */
@NullMarked
package sudoku.problemdomain;

import org.jspecify.annotations.NullMarked;
