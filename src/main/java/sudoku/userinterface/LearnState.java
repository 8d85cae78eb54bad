package sudoku.userinterface;

import java.util.Optional;

/**
 * How the Learn screen looks.
 *
 * @param keypad shown only while a drill waits for its answer
 */
public record LearnState(BoardState board, Optional<KeypadState> keypad, Card card) {}
