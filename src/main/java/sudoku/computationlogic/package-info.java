/** The rules of play, the solver and the generator. All are pure: seed, budget and cancellation are arguments. */
@NullMarked
package sudoku.computationlogic;

import org.jspecify.annotations.NullMarked;
