/** The views of the export and print sheets. */
@NullMarked
package sudoku.userinterface.view.exchange;

import org.jspecify.annotations.NullMarked;
