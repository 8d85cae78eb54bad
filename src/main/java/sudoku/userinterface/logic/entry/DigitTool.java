package sudoku.userinterface.logic.entry;

import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.Mode;

/** Types the givens in reading order. The digit 0 leaves a cell empty. */
final class DigitTool implements EntryTool {

    @Override
    public EntryState.Tool id() {
        return EntryState.Tool.DIGITS;
    }

    @Override
    public Outcome type(Caret caret, int digit) {
        return caret.objection(digit)
                .<Outcome>map(Outcome.Refused::new)
                .orElseGet(() -> put(caret.draft(), caret.cursor(), digit));
    }

    @Override
    public Draft erased(Draft draft, CellSet cells) {
        return draft.withGivens(draft.givens().without(cells));
    }

    @Override
    public KeypadState keypad(Draft draft) {
        return KeypadState.of(Mode.DIGIT, draft.givens().remaining(), 0);
    }

    /** Candidates mean something only once the givens have ruled out most of them. */
    @Override
    public Picture picture(Draft draft, Settings settings) {
        Position start = Position.start(draft.puzzle());
        CellSet empty = draft.givens().cellsWith(0);
        boolean telling =
                2 * empty.stream().map(cell -> start.candidates(cell).size()).sum()
                        <= empty.size() * draft.geometry().size();
        return telling && settings.has(Settings.Option.DRAFT_CANDIDATES)
                ? Picture.of(start)
                : Picture.of(draft.puzzle(), draft.givens());
    }

    private static Outcome put(Draft draft, int cell, int digit) {
        CellSet clashing = digit == 0
                ? CellSet.NONE
                : draft.geometry().peers(cell).and(draft.givens().cellsWith(digit));
        return clashing.isEmpty()
                ? new Outcome.Changed(draft.withGivens(draft.givens().with(cell, digit)), cell + 1)
                : new Outcome.Clashed(Frame.of(
                                "refused.repeat",
                                Term.digit(digit),
                                Term.cells(draft.geometry(), clashing, Role.REMOVE))
                        .markingCells(clashing, Role.REMOVE));
    }
}
