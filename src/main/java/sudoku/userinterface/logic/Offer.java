package sudoku.userinterface.logic;

import sudoku.problemdomain.Message;

/** A button that goes with a notice. */
public record Offer(Message label, Runnable effect) {}
