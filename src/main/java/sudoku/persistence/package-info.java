/** The file store, and the frozen records that it serializes. {@code docs/saved-data.md} describes the files. */
@NullMarked
package sudoku.persistence;

import org.jspecify.annotations.NullMarked;
