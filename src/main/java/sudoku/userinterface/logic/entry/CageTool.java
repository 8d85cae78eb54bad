package sudoku.userinterface.logic.entry;

import java.util.Optional;
import java.util.OptionalInt;
import sudoku.computationlogic.Layouts;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.logic.pages.Selection;

/** Makes a cage of the selected cells, with the sum that is typed. With one cell of a cage selected, the sum is that cage's. */
final class CageTool implements EntryTool {

    private static final int RADIX = 10;

    /** The sum typed so far for the selected cells. */
    private int sum;

    private boolean dragged;

    @Override
    public EntryState.Tool id() {
        return EntryState.Tool.CAGES;
    }

    @Override
    public Outcome type(Caret caret, int digit) {
        Draft draft = caret.draft();
        CellSet selected = caret.selection().cells();
        CellSet cells = Cage.in(draft.layout()).stream()
                .map(Cage::cells)
                .filter(cage -> selected.size() == 1 && cage.containsAll(selected))
                .findFirst()
                .orElse(selected);
        int size = draft.layout().size();
        if (cells.size() > size) {
            return new Outcome.Refused(Frame.of("refused.cage", Term.count(size)));
        }
        int longer = RADIX * sum + digit;
        sum = digit < RADIX && longer <= House.total(size) ? longer : digit;
        return new Outcome.Changed(
                sum == 0 ? draft : draft.withLayout(Layouts.marked(draft.layout(), new Cage(cells, sum).clue())),
                caret.cursor());
    }

    @Override
    public Draft erased(Draft draft, CellSet cells) {
        return draft.withLayout(Layouts.cleared(draft.layout(), Rules.CAGE, cells));
    }

    @Override
    public KeypadState keypad(Draft draft) {
        return KeypadState.DECIMAL;
    }

    @Override
    public OptionalInt unfinished(Draft draft) {
        return Cage.in(draft.layout()).stream()
                .map(Cage::cells)
                .reduce(draft.geometry().allCells(), CellSet::minus)
                .stream()
                .findFirst();
    }

    @Override
    public int behind(Caret caret) {
        return caret.selection().cursor();
    }

    @Override
    public Outcome skip(Caret caret) {
        boolean begun = Cage.in(caret.draft().layout()).stream()
                .anyMatch(cage -> cage.cells().containsAll(caret.selection().cells()));
        return drawn(caret).filter(any -> !begun).orElseGet(() -> onward(caret.draft()));
    }

    @Override
    public void follow(Selection next, Reach reach) {
        dragged = reach == Reach.EXTEND && next.cells().size() > 1;
    }

    @Override
    public Optional<Outcome> released(Caret caret) {
        return dragged ? drawn(caret) : Optional.empty();
    }

    /** On a full grid, a cage takes the sum of its digits. */
    private Optional<Outcome> drawn(Caret caret) {
        Draft draft = caret.draft();
        CellSet cells = caret.selection().cells();
        if (!draft.givens().isFull()) {
            return Optional.empty();
        }
        CellSet repeats = cells.filter(cell ->
                draft.givens().cellsWith(draft.givens().get(cell)).and(cells).size() > 1);
        Cage cage = new Cage(cells, cells.stream().map(draft.givens()::get).sum());
        return Optional.of(
                repeats.isEmpty()
                        ? onward(draft.withLayout(Layouts.marked(draft.layout(), cage.clue())))
                        : new Outcome.Refused(Frame.of("refused.cage.repeat").markingCells(repeats, Role.REMOVE)));
    }

    private Outcome onward(Draft draft) {
        return new Outcome.Changed(draft, unfinished(draft).orElse(0));
    }

    @Override
    public void onSelect() {
        sum = 0;
    }
}
