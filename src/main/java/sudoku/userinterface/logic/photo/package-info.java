/** The presenter of a picture and its reading. */
@NullMarked
package sudoku.userinterface.logic.photo;

import org.jspecify.annotations.NullMarked;
