/** Cells, digits, houses and the rules that bind them. */
@NullMarked
package sudoku.problemdomain.grid;

import org.jspecify.annotations.NullMarked;
