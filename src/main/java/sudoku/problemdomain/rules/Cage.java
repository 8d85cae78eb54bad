package sudoku.problemdomain.rules;

import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;

/** Cells whose digits do not repeat and add up to a sum. Unlike a house, a cage need not hold any one digit. */
public record Cage(CellSet cells, int sum) {
    public Cage {
        if (cells.isEmpty() || sum < 1) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
    }

    /** The cages of a layout, in the order of their first cells. */
    public static List<Cage> in(Layout layout) {
        return layout.cluesOf(Rules.CAGE).stream().map(Cage::of).toList();
    }

    static Cage of(Clue clue) {
        if (clue.values().size() != 1) {
            throw new LayoutException(LayoutException.Flaw.CLUE);
        }
        return new Cage(clue.cellSet(), clue.values().get(0));
    }

    public Clue clue() {
        return new Clue(Rules.CAGE, cells.stream().boxed().toList(), List.of(sum));
    }
}
