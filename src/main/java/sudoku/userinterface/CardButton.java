package sudoku.userinterface;

/** A button on a card, with what it does. Its label is under {@code choice.ID}, and its tip under {@code choice.ID.tip}. */
public record CardButton(String id, Runnable effect) {}
