/** The rules that a puzzle can have, and what players call them. */
@NullMarked
package sudoku.problemdomain.rules;

import org.jspecify.annotations.NullMarked;
