/** The Learn screen. */
@NullMarked
package sudoku.userinterface.view.learn;

import org.jspecify.annotations.NullMarked;
