package sudoku.userinterface.logic.entry;

import java.util.List;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.Card;
import sudoku.userinterface.CellState;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/**
 * All that decides how the screen for entering a puzzle looks, but for the undo history.
 *
 * @param refused the cells that are marked as having refused a digit
 */
record EntryScene(Draft draft, EntryTool tool, Selection selection, Findings findings, CellSet refused) {

    /** The cells to repair, the verdict, or what the tool in hand is for while there is nothing more pressing to say. */
    Page page(DraftActions actions, GivensMaker maker, boolean setter) {
        if (!refused.isEmpty()) {
            return Page.of(Card.of(
                    Card.Tone.BAD,
                    Message.of(
                            "refused.earlier",
                            Term.cells(draft.geometry(), refused, Role.REMOVE),
                            Term.count(refused.size()))));
        }
        Page verdict = VerdictPages.of(findings, draft.puzzle(), actions, maker);
        if (findings instanceof Findings.Unique && draft.givens().isFull() && tool.id() == EntryState.Tool.CAGES) {
            return verdict.with(Card.of(Card.Tone.PLAIN, Message.of("tool.cages.full"))
                    .with(verdict.card().buttons()));
        } else if (isTypingDigits()
                && findings instanceof Findings.Several
                && draft.givens().filled().isEmpty()
                && verdict.card().buttons().isEmpty()) {
            return verdict.with(verdict.card().with(maker.beginnings(setter)));
        }
        if (isTypingDigits()
                || !(findings instanceof Findings.Several
                        || findings instanceof Findings.Pending
                        || findings instanceof Findings.Unknown)) {
            return verdict;
        }
        return Page.of(Card.of(Card.Tone.QUIET, verdict.card().title(), List.of(tool.about()), List.of()));
    }

    /** While a pattern is drawn, the page has a cursor of its own. */
    BoardState board(Page page, boolean patterned, Settings settings) {
        BoardPainter painter = page.picture().map(BoardPainter::new).orElseGet(() -> painter(settings));
        if (patterned) {
            page.cell().ifPresent(cell -> painter.cursor(cell).flag(CellState.Flag.SELECTED, CellSet.of(cell)));
        }
        return painter.explain(page.marks()).paint();
    }

    private BoardPainter painter(Settings settings) {
        Puzzle puzzle = draft.puzzle();
        return new BoardPainter(tool.picture(draft, settings))
                .drawnAs(tool.drawing(draft))
                .select(
                        selection,
                        0,
                        settings.with(Settings.Option.HIGHLIGHT_DIGIT, false)
                                .with(
                                        Settings.Option.HIGHLIGHT_PEERS,
                                        isTypingDigits() && settings.has(Settings.Option.HIGHLIGHT_PEERS)))
                .flag(CellState.Flag.MISTAKE, puzzle.conflicts(puzzle.givens()))
                .flag(CellState.Flag.UNSETTLED, isTypingDigits() ? VerdictPages.shaded(findings, puzzle) : CellSet.NONE)
                .flag(CellState.Flag.REFUSED, refused);
    }

    private boolean isTypingDigits() {
        return tool.id() == EntryState.Tool.DIGITS;
    }
}
