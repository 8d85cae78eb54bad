/** The controls that several screens share. */
@NullMarked
package sudoku.userinterface.view.controls;

import org.jspecify.annotations.NullMarked;
