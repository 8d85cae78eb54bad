/** Puts puzzles on pages: PDF through PDFBox, and PNG. */
@NullMarked
package sudoku.printing;

import org.jspecify.annotations.NullMarked;
