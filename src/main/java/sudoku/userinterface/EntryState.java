package sudoku.userinterface;

import java.util.List;
import sudoku.problemdomain.grid.Rule;

/**
 * How the screen for entering a puzzle looks.
 *
 * @param rule the one whose clues are drawn
 * @param setter whether regions, cages and other rules are on offer
 * @param cardLeads whether Enter presses the card's first button, which is then the blue one
 * @param viewing whether the board shows something other than the draft, and the card has the whole side column
 */
public record EntryState(
        Tool tool,
        Rule rule,
        BoardState board,
        KeypadState keypad,
        String name,
        boolean canUndo,
        boolean canRedo,
        boolean setter,
        boolean viewing,
        boolean cardLeads,
        Card card) {
    public static final List<Integer> SIZES = List.of(4, 5, 6, 7, 8, 9, 12, 16);

    /** What a digit key does. */
    public enum Tool {
        /** It is a given. */
        DIGITS,
        /** It is the number of the selected cells' region. */
        REGIONS,
        /** It is part of the sum of a cage of the selected cells. */
        CAGES,
        /** It is part of the number of the clue that was just drawn. */
        CLUES
    }

    /** What can be asked about a draft, or done to it. */
    public enum Task {
        SOLVE_CELL,
        SOLVE_ALL,
        SOLUTIONS,
        RANDOM_GRID,
        PATTERN,
        CANDIDATES,
        NEEDLESS
    }
}
