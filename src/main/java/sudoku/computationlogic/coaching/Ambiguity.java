package sudoku.computationlogic.coaching;

import sudoku.problemdomain.grid.CellSet;

/**
 * What is open in a puzzle with several solutions.
 *
 * @param unsettled the cells on which the solutions disagree
 * @param likelyDropped those of them where a given was most likely left out; none if nothing points to any
 */
public record Ambiguity(CellSet unsettled, CellSet likelyDropped) {}
