package sudoku.userinterface;

import java.util.List;

/**
 * How the screen for entering a puzzle looks.
 *
 * @param viewing whether the board shows something other than the draft, and the card has the whole side column
 */
public record EntryState(
        List<Integer> sizes,
        BoardState board,
        KeypadState keypad,
        String name,
        boolean canUndo,
        boolean canRedo,
        boolean viewing,
        Card card) {}
