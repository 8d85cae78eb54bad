/** What the frame knows of the views in it. Each screen has a sub-package. */
@NullMarked
package sudoku.userinterface.view;

import org.jspecify.annotations.NullMarked;
