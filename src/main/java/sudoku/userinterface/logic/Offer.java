package sudoku.userinterface.logic;

import sudoku.problemdomain.text.Message;

/** A button that goes with a notice. */
public record Offer(Message label, Runnable effect) {}
