/** What is worth telling a player: hints, lessons, reviews and typos. */
@NullMarked
package sudoku.computationlogic.coaching;

import org.jspecify.annotations.NullMarked;
