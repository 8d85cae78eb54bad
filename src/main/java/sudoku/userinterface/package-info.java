/** What views and presenters know of each other: the contract, and the immutable states that a view is given. */
@NullMarked
package sudoku.userinterface;

import org.jspecify.annotations.NullMarked;
