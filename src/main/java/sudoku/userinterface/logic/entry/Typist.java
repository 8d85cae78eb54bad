package sudoku.userinterface.logic.entry;

import java.util.function.Consumer;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.rules.Rules;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.logic.pages.Selection;

/** The tool in hand, and the selection that it acts on. */
final class Typist {

    private EntryTool tool = new DigitTool();
    private Rule rule = Rules.THERMOMETER;

    /** Cells selected besides the cursor's. */
    private CellSet alsoSelected = CellSet.NONE;

    EntryTool tool() {
        return tool;
    }

    void take(EntryState.Tool next) {
        tool = switch (next) {
            case DIGITS -> new DigitTool();
            case REGIONS -> new RegionTool();
            case CAGES -> new CageTool();
            case CLUES -> new ClueTool(rule);
        };
        select(CellSet.NONE);
    }

    /** The rule whose clues are drawn. */
    Rule rule() {
        return rule;
    }

    void take(Rule next) {
        rule = next;
        take(EntryState.Tool.CLUES);
    }

    void reach(Selection next, EntryTool.Reach how, DraftHistory drafts) {
        drafts.moveTo(next.cursor());
        select(next.cells());
        tool.follow(next, how);
    }

    /** Takes a step after which a half-drawn clue has no place: the cursor may be elsewhere, and the grid smaller. */
    void leap(DraftHistory drafts, Consumer<DraftHistory> step) {
        step.accept(drafts);
        tool.abandon(caret(drafts).selection().cursor());
    }

    void select(CellSet cells) {
        alsoSelected = cells;
        tool.onSelect();
    }

    Caret caret(DraftHistory drafts) {
        Geometry geometry = drafts.draft().geometry();
        int cursor = Math.min(drafts.cursor(), geometry.cellCount() - 1);
        return new Caret(
                drafts.draft(),
                new Selection(
                        geometry,
                        tool.selected()
                                .orElse(alsoSelected)
                                .and(geometry.allCells())
                                .with(cursor),
                        cursor),
                drafts.cursor());
    }

    void apply(EntryTool.Outcome outcome, DraftHistory drafts) {
        int cell = drafts.cursor();
        if (outcome instanceof EntryTool.Outcome.Changed changed) {
            if (changed.cursor() != cell || tool.id() == EntryState.Tool.REGIONS) {
                select(CellSet.NONE);
            }
            drafts.change(
                    changed.draft(),
                    changed.cursor(),
                    stillToRepair(CellSet.of(caret(drafts).selection().cursor()), drafts));
        } else if (outcome instanceof EntryTool.Outcome.Clashed) {
            select(CellSet.NONE);
            // A digit that was there before is kept: the key may have been a slip.
            drafts.change(drafts.draft(), cell + 1, drafts.toRepair().with(cell));
        }
    }

    void erase(CellSet cells, int cursor, DraftHistory drafts) {
        select(CellSet.NONE);
        drafts.change(tool.erased(drafts.draft(), cells), cursor, stillToRepair(cells, drafts));
    }

    private CellSet stillToRepair(CellSet typed, DraftHistory drafts) {
        return tool.id() == EntryState.Tool.DIGITS ? drafts.toRepair().minus(typed) : drafts.toRepair();
    }
}
