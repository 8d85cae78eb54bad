package sudoku.userinterface.logic.entry;

import sudoku.computationlogic.Layouts;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Layout;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;

/** Gives the selected cells to the region whose number is typed. */
final class RegionTool implements EntryTool {

    @Override
    public EntryState.Tool id() {
        return EntryState.Tool.REGIONS;
    }

    @Override
    public Outcome type(Caret caret, int digit) {
        Draft draft = caret.draft();
        CellSet selected = caret.selection().cells();
        return caret.objection(digit)
                .<Outcome>map(Outcome.Refused::new)
                .orElseGet(() -> new Outcome.Changed(
                        digit == 0
                                ? draft
                                : draft.withLayout(Layouts.painted(draft.layout(), selected, any -> digit - 1)),
                        selected.size() > 1 ? caret.cursor() : caret.cursor() + 1));
    }

    @Override
    public Draft erased(Draft draft, CellSet cells) {
        return draft.withLayout(Layouts.painted(
                draft.layout(), cells, Layout.usual(draft.layout().size()).blocks()::get));
    }

    @Override
    public KeypadState keypad(Draft draft) {
        return KeypadState.upTo(draft.layout().size());
    }

    /** Each region has a color, and its number as a corner mark. */
    @Override
    public Picture picture(Draft draft, Settings settings) {
        Geometry geometry = draft.geometry();
        return new Picture(
                draft.puzzle(), draft.givens(), Board.empty(geometry).updateEach(geometry.allCells(), cell -> {
                    int block = draft.layout().blocks().get(cell);
                    return CellContent.EMPTY
                            .withColors(DigitSet.of(block % CellContent.COLORS + 1))
                            .withCorners(DigitSet.of(block + 1));
                }));
    }
}
