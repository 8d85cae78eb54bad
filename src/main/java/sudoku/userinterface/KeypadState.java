package sudoku.userinterface;

import java.util.List;

/**
 * How the keypad looks.
 *
 * @param remaining how many more of each digit, from 1 up, the grid needs
 * @param armed the digit that a click on a cell places, or 0
 */
public record KeypadState(Mode mode, List<Integer> remaining, int armed) {}
