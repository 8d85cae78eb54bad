package sudoku.userinterface.logic.entry;

import java.util.Collections;
import java.util.List;
import sudoku.computationlogic.GameLogic;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.Card;
import sudoku.userinterface.CellState;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Mode;
import sudoku.userinterface.logic.pages.BoardPainter;
import sudoku.userinterface.logic.pages.Page;
import sudoku.userinterface.logic.pages.Selection;

/** All that decides how the screen for entering a puzzle looks, but for the undo history. */
record EntryScene(Draft draft, EntryState.Tool tool, Selection selection, Findings findings, boolean flashing) {
    private static final int DECIMAL_KEYS = 10;

    /** The verdict, or what the tool in hand is for while there is nothing more pressing to say. */
    Page page() {
        Page verdict = VerdictPages.of(findings, draft.puzzle());
        if (tool == EntryState.Tool.DIGITS
                || !(findings instanceof Findings.Several || findings instanceof Findings.Pending)) {
            return verdict;
        }
        return Page.of(Card.of(
                Card.Tone.QUIET,
                verdict.card().title(),
                List.of(Message.of("tool." + Ids.of(tool) + ".about")),
                List.of()));
    }

    KeypadState keypad() {
        return new KeypadState(
                Mode.DIGIT,
                tool == EntryState.Tool.CAGES
                        ? Collections.nCopies(DECIMAL_KEYS, 1)
                        : GameLogic.remaining(
                                tool == EntryState.Tool.DIGITS
                                        ? draft.givens()
                                        : Grid.empty(draft.layout().size())),
                0);
    }

    BoardPainter painter(Settings settings) {
        Puzzle puzzle = draft.puzzle();
        Picture picture = settings.has(Settings.Option.DRAFT_CANDIDATES) && tool == EntryState.Tool.DIGITS
                ? Picture.of(Position.start(puzzle))
                : Picture.of(puzzle, puzzle.givens());
        if (tool == EntryState.Tool.REGIONS) {
            // Each region has a color, and its number as a corner mark.
            picture = new Picture(
                    puzzle,
                    puzzle.givens(),
                    picture.board().updateEach(puzzle.geometry().allCells(), cell -> {
                        int block = draft.layout().blocks().get(cell);
                        return CellContent.EMPTY
                                .withColor(block % CellContent.COLORS + 1)
                                .withCorners(DigitSet.of(block + 1));
                    }));
        }
        boolean digits = tool == EntryState.Tool.DIGITS;
        return new BoardPainter(picture)
                .drawnAs(draft.layout())
                .select(
                        selection,
                        0,
                        settings.with(Settings.Option.HIGHLIGHT_DIGIT, false)
                                .with(
                                        Settings.Option.HIGHLIGHT_PEERS,
                                        digits && settings.has(Settings.Option.HIGHLIGHT_PEERS)))
                .flag(CellState.Flag.MISTAKE, puzzle.conflicts(puzzle.givens()))
                .flag(CellState.Flag.UNSETTLED, digits ? VerdictPages.shaded(findings, puzzle) : CellSet.NONE)
                .flag(CellState.Flag.REFUSED, flashing ? CellSet.of(selection.cursor()) : CellSet.NONE);
    }
}
