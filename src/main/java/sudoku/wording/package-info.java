/** Turns messages into sentences, from the resource bundles. */
@NullMarked
package sudoku.wording;

import org.jspecify.annotations.NullMarked;
