/** A game, and what the player has done and chosen. */
@NullMarked
package sudoku.problemdomain.game;

import org.jspecify.annotations.NullMarked;
