/** Reasoning as a person does it: a finder for each family of techniques. No finder sees the solution. */
@NullMarked
package sudoku.computationlogic.techniques;

import org.jspecify.annotations.NullMarked;
