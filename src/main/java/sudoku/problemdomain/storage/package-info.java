/** What presenters know of the store. */
@NullMarked
package sudoku.problemdomain.storage;

import org.jspecify.annotations.NullMarked;
