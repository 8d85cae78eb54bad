/** What is to be said, before it is put into a language. */
@NullMarked
package sudoku.problemdomain.text;

import org.jspecify.annotations.NullMarked;
