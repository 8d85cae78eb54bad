/** The presenter of the Learn screen: the list of lessons, a lesson, and a drill. */
@NullMarked
package sudoku.userinterface.logic.learn;

import org.jspecify.annotations.NullMarked;
