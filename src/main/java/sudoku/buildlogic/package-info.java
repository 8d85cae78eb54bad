/** The composition root, which alone picks the data folder, the clock, the seeds and the threads. */
@NullMarked
package sudoku.buildlogic;

import org.jspecify.annotations.NullMarked;
