/** What search and logic find out about a puzzle. */
@NullMarked
package sudoku.problemdomain.reasoning;

import org.jspecify.annotations.NullMarked;
