package sudoku.printing;

import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.reasoning.RatedPuzzle;

/**
 * A puzzle of a book.
 *
 * @param number what it and its solution are headed by
 * @param shown as it is to be printed, with any entries, notes and name
 */
public record BookEntry(int number, PortablePuzzle shown, RatedPuzzle rated) {}
