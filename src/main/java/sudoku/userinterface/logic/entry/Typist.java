package sudoku.userinterface.logic.entry;

import sudoku.computationlogic.Layouts;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.logic.pages.Selection;

/** Turns keys into changes of a draft, by the tool in hand. It also holds the selection, which those keys act on. */
final class Typist {
    /** What a key comes to. */
    sealed interface Outcome {
        record Changed(Draft draft, int cursor) implements Outcome {}

        record Refused(Frame why) implements Outcome {}
    }

    private static final int LARGEST_SUM = 136;

    private EntryState.Tool tool = EntryState.Tool.DIGITS;

    /** Cells selected besides the cursor's. */
    private CellSet alsoSelected = CellSet.NONE;

    /** The sum typed so far for the selected cells. */
    private int sum;

    EntryState.Tool tool() {
        return tool;
    }

    void take(EntryState.Tool next) {
        tool = next;
        select(CellSet.NONE);
    }

    void select(CellSet cells) {
        alsoSelected = cells;
        sum = 0;
    }

    Selection selection(DraftHistory drafts) {
        Geometry geometry = drafts.draft().geometry();
        int cursor = Math.min(drafts.cursor(), geometry.cellCount() - 1);
        return new Selection(geometry, alsoSelected.and(geometry.allCells()).with(cursor), cursor);
    }

    /** The digit 0 leaves a cell empty. */
    Outcome type(DraftHistory drafts, int digit) {
        Draft draft = drafts.draft();
        int cell = drafts.cursor();
        CellSet selected = selection(drafts).cells();
        if (tool == EntryState.Tool.CAGES) {
            return cage(draft, selected, cell, digit);
        } else if (drafts.isAtEnd()) {
            // One key too many was typed somewhere, which must not go unnoticed.
            return new Outcome.Refused(Frame.of("refused.end"));
        } else if (digit > draft.geometry().size()) {
            return new Outcome.Refused(Frame.of(
                    "refused.digit",
                    Term.digit(digit),
                    Term.count(draft.geometry().size())));
        }
        CellSet clashing = digit == 0
                ? CellSet.NONE
                : draft.geometry().peers(cell).and(draft.givens().cellsWith(digit));
        select(CellSet.NONE);
        if (tool == EntryState.Tool.REGIONS) {
            return new Outcome.Changed(
                    digit == 0 ? draft : draft.withLayout(Layouts.painted(draft.layout(), selected, any -> digit - 1)),
                    selected.size() > 1 ? cell : cell + 1);
        }
        return clashing.isEmpty()
                ? new Outcome.Changed(draft.withGivens(draft.givens().with(cell, digit)), cell + 1)
                : new Outcome.Refused(Frame.of(
                                "refused.repeat",
                                Term.digit(digit),
                                Term.cells(draft.geometry(), clashing, Role.REMOVE))
                        .markingCells(clashing, Role.REMOVE));
    }

    /** Takes away what the tool puts: givens, painted regions or cages. */
    Draft erased(Draft draft, CellSet cells) {
        select(CellSet.NONE);
        return switch (tool) {
            case DIGITS -> draft.withGivens(draft.givens().without(cells));
            case REGIONS ->
                draft.withLayout(Layouts.painted(
                        draft.layout(),
                        cells,
                        Layout.usual(draft.layout().size()).blocks()::get));
            case CAGES -> draft.withLayout(Layouts.cleared(draft.layout(), Rules.CAGE, cells));
        };
    }

    /** With one cell of a cage selected, the sum is that cage's. */
    private Outcome cage(Draft draft, CellSet selected, int cursor, int digit) {
        CellSet cells = Cage.in(draft.layout()).stream()
                .map(Cage::cells)
                .filter(cage -> selected.size() == 1 && cage.containsAll(selected))
                .findFirst()
                .orElse(selected);
        int size = draft.layout().size();
        if (cells.size() > size) {
            return new Outcome.Refused(Frame.of("refused.cage", Term.count(size)));
        }
        sum = digit > 9
                ? digit
                : 10 * sum + digit > Math.min(LARGEST_SUM, size * (size + 1) / 2) ? digit : 10 * sum + digit;
        return new Outcome.Changed(
                sum == 0 ? draft : draft.withLayout(Layouts.marked(draft.layout(), new Cage(cells, sum).clue())),
                cursor);
    }
}
