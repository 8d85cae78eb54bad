package sudoku.problemdomain.storage;

import sudoku.problemdomain.text.Message;

/** Something that the disk has not taken, and why. */
public record SaveFailure(Stored what, Message reason) {}
