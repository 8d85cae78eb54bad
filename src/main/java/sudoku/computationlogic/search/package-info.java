/** Finds solutions by trial. It is fast and explains nothing; the human solver is a separate program. */
@NullMarked
package sudoku.computationlogic.search;

import org.jspecify.annotations.NullMarked;
