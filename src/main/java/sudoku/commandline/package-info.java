/** The subcommands: a thin second front on the same logic. Their flags and output are kept for ever. */
@NullMarked
package sudoku.commandline;

import org.jspecify.annotations.NullMarked;
