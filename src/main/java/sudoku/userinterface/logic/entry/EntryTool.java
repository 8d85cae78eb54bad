package sudoku.userinterface.logic.entry;

import java.util.Optional;
import java.util.OptionalInt;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.logic.pages.Selection;

/** What the keys do to a draft, and how the draft looks meanwhile. */
interface EntryTool {

    /** What a key comes to. */
    sealed interface Outcome {
        default Optional<Frame> objection() {
            return this instanceof Refused refused
                    ? Optional.of(refused.why)
                    : this instanceof Clashed clashed ? Optional.of(clashed.why) : Optional.empty();
        }

        record Changed(Draft draft, int cursor) implements Outcome {}

        /** The key is dropped, and the cursor stays. */
        record Refused(Frame why) implements Outcome {}

        /** The key was meant for the cell, but breaks a rule there. The cursor moves on, so that what follows lands right. */
        record Clashed(Frame why) implements Outcome {}
    }

    /** How the cursor came to a cell. */
    enum Reach {
        PRESS,
        /** By a click that keeps what is selected. */
        ADD,
        MOVE,
        /** By a drag, or an arrow with Shift. */
        EXTEND
    }

    EntryState.Tool id();

    /** How it is used. */
    default Message about() {
        return Message.of("tool." + Ids.of(id()) + ".about");
    }

    Outcome type(Caret caret, int digit);

    /** Takes away what the tool puts. */
    Draft erased(Draft draft, CellSet cells);

    KeypadState keypad(Draft draft);

    default Picture picture(Draft draft, Settings settings) {
        return Picture.of(draft.puzzle(), draft.givens());
    }

    /** The cell to go on with, for a tool that does not work in reading order. */
    default OptionalInt unfinished(Draft draft) {
        return OptionalInt.empty();
    }

    /** The cell that Backspace erases. */
    default int behind(Caret caret) {
        return Math.max(0, caret.cursor() - 1);
    }

    default Outcome skip(Caret caret) {
        return type(caret, 0);
    }

    /** The pointer was let go. */
    default Optional<Outcome> released(Caret caret) {
        return Optional.empty();
    }

    /** Whether there is something for Enter to finish. */
    default boolean isDrawing() {
        return false;
    }

    default Outcome finish(Caret caret) {
        return skip(caret);
    }

    /** The rules, with what is not yet finished. */
    default Layout drawing(Draft draft) {
        return draft.layout();
    }

    /** For a tool that keeps its own selection. */
    default Optional<CellSet> selected() {
        return Optional.empty();
    }

    /** The player has selected other cells. */
    default void follow(Selection next, Reach reach) {}

    /** Drops what is half drawn, and goes on from a cell. */
    default void abandon(int cursor) {}

    /** The selection has changed, for whatever reason. */
    default void onSelect() {}
}
