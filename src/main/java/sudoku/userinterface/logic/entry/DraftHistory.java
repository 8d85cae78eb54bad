package sudoku.userinterface.logic.entry;

import java.util.ArrayDeque;
import java.util.Deque;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.CellSet;

/** A draft with its undo history. Each version keeps where typing had got to, so that undo takes the cursor back too. */
final class DraftHistory {
    /**
     * @param cursor the next cell to be typed; one past the last when all have been
     * @param toRepair the cells left empty because their digit clashed
     */
    private record Version(Draft draft, int cursor, CellSet toRepair) {}

    private final Deque<Version> done = new ArrayDeque<>();
    private final Deque<Version> undone = new ArrayDeque<>();
    private Version now;

    /** Typing goes on after the last given. */
    DraftHistory(Draft first) {
        now = new Version(first, first.givens().filled().stream().max().orElse(-1) + 1, CellSet.NONE);
    }

    Draft draft() {
        return now.draft;
    }

    int cursor() {
        return now.cursor;
    }

    CellSet toRepair() {
        return now.toRepair;
    }

    boolean canUndo() {
        return !done.isEmpty();
    }

    boolean canRedo() {
        return !undone.isEmpty();
    }

    void change(Draft next, int cursor, CellSet toRepair) {
        if (!next.equals(now.draft) || !toRepair.equals(now.toRepair)) {
            done.push(now);
            undone.clear();
        }
        now = new Version(next, cursor, toRepair);
    }

    void moveTo(int cursor) {
        now = new Version(now.draft, cursor, now.toRepair);
    }

    /** A name is typed in a field with an undo of its own. */
    void rename(String name) {
        now = new Version(now.draft.withName(name), now.cursor, now.toRepair);
    }

    void undo() {
        move(done, undone);
    }

    void redo() {
        move(undone, done);
    }

    private void move(Deque<Version> from, Deque<Version> to) {
        if (!from.isEmpty()) {
            Version next = from.pop();
            to.push(now);
            // Only a change that cleared the name along with the grid brings an old one back.
            now = now.draft.name().isEmpty()
                    ? next
                    : new Version(next.draft.withName(now.draft.name()), next.cursor, next.toRepair);
        }
    }
}
