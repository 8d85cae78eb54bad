/** The cards, boards and tours that several screens show. */
@NullMarked
package sudoku.userinterface.logic.pages;

import org.jspecify.annotations.NullMarked;
