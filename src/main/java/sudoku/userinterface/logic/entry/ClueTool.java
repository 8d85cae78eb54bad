package sudoku.userinterface.logic.entry;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sudoku.computationlogic.Layouts;
import sudoku.computationlogic.Strokes;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.logic.pages.Selection;

/** Draws the clues of one rule through cells, by the pointer or by the keys. Digits typed after that are their numbers. */
final class ClueTool implements EntryTool {
    private final Rule rule;
    private final Trail trail = new Trail();

    /** The area whose twin is still to be placed. */
    private List<Integer> original = List.of();

    private boolean finished = true;
    private boolean typed;

    ClueTool(Rule rule) {
        this.rule = rule;
    }

    @Override
    public EntryState.Tool id() {
        return EntryState.Tool.CLUES;
    }

    @Override
    public void follow(Selection next, Reach reach) {
        int cell = next.cursor();
        List<Integer> before = trail.cells();
        if (finished && (typed || !Strokes.needsNumber(rule))) {
            // That clue is done, and the next may begin where it ended.
            trail.begin(reach == Reach.EXTEND ? before.get(before.size() - 1) : cell);
        }
        if (reach == Reach.ADD) {
            trail.pin(cell);
        } else if (reach == Reach.EXTEND) {
            trail.extend(cell, next.geometry().size());
        } else if (reach == Reach.PRESS || !trail.isPinned()) {
            trail.begin(cell);
        }
        finished &= reach == Reach.MOVE && before.equals(trail.cells());
        typed &= finished;
    }

    @Override
    public void abandon(int cursor) {
        trail.begin(cursor);
        original = List.of();
        finished = true;
        typed = false;
    }

    @Override
    public Optional<CellSet> selected() {
        return Optional.of(original.stream().map(CellSet::of).reduce(trail.cellSet(), CellSet::or));
    }

    @Override
    public boolean isDrawing() {
        return !finished && (trail.isPinned() || trail.cells().size() > 1 || !original.isEmpty());
    }

    /** Space sets a mark that takes one cell, and takes a cell into any other. */
    @Override
    public Outcome skip(Caret caret) {
        if (rule.gesture() == Gesture.CELL || !original.isEmpty()) {
            return finish(caret);
        }
        follow(caret.selection(), Reach.ADD);
        finished = false;
        return new Outcome.Changed(caret.draft(), caret.selection().cursor());
    }

    /** A click is enough for a mark in one cell. Cells that were picked one by one wait for Enter. */
    @Override
    public Optional<Outcome> released(Caret caret) {
        boolean complete = rule.gesture() == Gesture.CELL || isDrawing();
        return complete && !trail.isPinned() ? Optional.of(finish(caret)) : Optional.empty();
    }

    @Override
    public Outcome finish(Caret caret) {
        Layout layout = caret.draft().layout();
        finished = true;
        trail.unpin();
        if (rule.gesture() != Gesture.TWINS) {
            return changed(
                    caret, () -> Strokes.needsNumber(rule) ? layout : Strokes.drawn(layout, rule, trail.cells()));
        } else if (original.isEmpty()) {
            original = trail.cells();
            return changed(caret, () -> layout);
        }
        Optional<List<Integer>> both =
                Strokes.twinned(original, caret.selection().cursor(), layout.size());
        original = List.of();
        return both.map(cells -> changed(caret, () -> Strokes.drawn(layout, rule, cells)))
                .orElseGet(this::refusal);
    }

    @Override
    public Outcome type(Caret caret, int digit) {
        boolean first = !typed;
        typed = true;
        finished = true;
        trail.unpin();
        return changed(caret, () -> Strokes.typed(caret.draft().layout(), rule, trail.cells(), digit, first));
    }

    /** Where there is no clue of its own rule, it takes away any other. */
    @Override
    public Draft erased(Draft draft, CellSet cells) {
        Layout own = Layouts.cleared(draft.layout(), rule, cells);
        typed = false;
        return draft.withLayout(
                own.equals(draft.layout()) ? own.minus(clue -> clue.cellSet().intersects(cells)) : own);
    }

    @Override
    public int behind(Caret caret) {
        return caret.selection().cursor();
    }

    @Override
    public KeypadState keypad(Draft draft) {
        return rule.gesture() == Gesture.CORNER || rule.gesture() == Gesture.CELL
                ? KeypadState.upTo(draft.layout().size())
                : KeypadState.DECIMAL;
    }

    /** A line shows while it is drawn. */
    @Override
    public Layout drawing(Draft draft) {
        return isDrawing() && rule.gesture() == Gesture.PATH && trail.cells().size() > 1
                ? draft.layout().plus(List.of(new Clue(rule, trail.cells(), List.of())))
                : draft.layout();
    }

    @Override
    public Message about() {
        if (!original.isEmpty()) {
            return Message.of("stroke.twins.second");
        }
        return switch (rule.look()) {
            case CANDIDATES -> Message.of("stroke.candidates");
            case ARROW -> Message.of("stroke.arrow");
            case NUMERAL -> Message.of("stroke.numeral");
            case WHISPERS -> Message.of("stroke.whispers");
            default -> Message.of("stroke." + Ids.of(rule.gesture()));
        };
    }

    private Outcome changed(Caret caret, Supplier<Layout> next) {
        try {
            return new Outcome.Changed(
                    caret.draft().withLayout(next.get()), caret.selection().cursor());
        } catch (LayoutException e) {
            return refusal();
        }
    }

    private Outcome refusal() {
        return new Outcome.Refused(Frame.of("refused.clue", about()));
    }
}
