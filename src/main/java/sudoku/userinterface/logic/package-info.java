/** What every presenter is given. Each screen has a sub-package; none uses JavaFX. */
@NullMarked
package sudoku.userinterface.logic;

import org.jspecify.annotations.NullMarked;
