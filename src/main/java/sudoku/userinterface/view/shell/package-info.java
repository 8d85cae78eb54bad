/** The frame around the screens: the window, its top bar, menu, notices, sheets and theme. */
@NullMarked
package sudoku.userinterface.view.shell;

import org.jspecify.annotations.NullMarked;
