package sudoku.userinterface.logic.play;

import java.util.Optional;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.Scribbling;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Scribble;
import sudoku.problemdomain.game.Settings;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.userinterface.Marker;
import sudoku.userinterface.Mode;
import sudoku.userinterface.logic.pages.Selection;

/** What the player has selected and picked up in one game, and so what a key or a click does to the board. */
final class Hand {
    private final CurrentGame current;
    private Selection selection;
    private InputMode input = InputMode.PLAIN;
    private Marker marker = Marker.NONE;
    private Optional<Candidate> anchor = Optional.empty();

    Hand(CurrentGame current) {
        this.current = current;
        selection = Selection.first(current.game());
    }

    Selection selection() {
        return selection;
    }

    InputMode input() {
        return input;
    }

    Marker marker() {
        return marker;
    }

    /** The note from which the next link will be drawn. */
    Optional<Candidate> anchor() {
        return anchor.filter(note -> Scribbling.isPencilled(current.game(), note));
    }

    /** What a command on many cells acts on. */
    CellSet severalOrAll() {
        return selection.cells().size() > 1
                ? selection.cells()
                : selection.geometry().allCells();
    }

    void select(Selection next) {
        selection = next;
        input = new InputMode(input.mode(), 0);
    }

    void switchTo(Mode mode) {
        input = input.in(mode, selection.geometry());
        take(Marker.NONE);
    }

    /** A chain goes on when one kind of link is exchanged for the other. */
    void take(Marker next) {
        marker = next;
        anchor = anchor.filter(any -> next.links());
        input = next == Marker.NONE ? input : new InputMode(input.mode(), 0);
    }

    /** Lets go of one thing: the end of a chain, the marker, or else the selection and the armed digit. */
    void release() {
        if (anchor().isPresent()) {
            anchor = Optional.empty();
        } else if (marker != Marker.NONE) {
            take(Marker.NONE);
        } else {
            select(selection.cleared());
        }
    }

    void digit(int digit) {
        if (marker != Marker.NONE) {
            draw(selection.cells(), digit);
        } else if (selection.cells().isEmpty()) {
            input = input.arming(digit, selection.geometry());
        } else {
            mark(input.mode(), selection.cells(), digit);
        }
    }

    void press(Coordinates place, int near, boolean add) {
        int cell = selection.geometry().index(place);
        if (input.armed() != 0 && !add) {
            mark(input.mode(), CellSet.of(cell), input.armed());
            return;
        }
        select(selection.pressed(place, add));
        if (marker != Marker.NONE && !add && near != 0) {
            draw(CellSet.of(cell), near);
        }
    }

    void drag(Coordinates place) {
        if (input.armed() == 0 && marker == Marker.NONE) {
            select(selection.dragged(place));
        }
    }

    void enterLoneNote(int cell) {
        CellContent content = current.game().board().get(cell);
        if (input.armed() == 0
                && marker == Marker.NONE
                && content.digit() == 0
                && content.notes().size() == 1) {
            mark(Mode.DIGIT, CellSet.of(cell), DigitSet.lowest(content.notes().bits()));
        }
    }

    /** Takes out the corner mark that was clicked, or else toggles the note. */
    void toggle(int cell, int digit) {
        CellContent content = current.game().board().get(cell);
        mark(
                content.corners().minus(content.notes()).contains(digit) ? Mode.CORNER : Mode.NOTE,
                CellSet.of(cell),
                digit);
    }

    void erase() {
        SudokuGame game = current.game();
        if (marker != Marker.NONE) {
            current.commit(Scribbling.erase(game, selection.cells()));
        } else {
            current.commit(
                    input.mode() == Mode.COLOR
                            ? GameLogic.paint(game, selection.cells(), 0)
                            : GameLogic.erase(game, selection.cells()));
        }
    }

    void mark(Mode how, CellSet cells, int digit) {
        SudokuGame game = current.game();
        current.attempt(
                switch (how) {
                    case DIGIT ->
                        GameLogic.enter(game, cells, digit, current.settings().has(Settings.Option.TIDY_NOTES));
                    case NOTE -> GameLogic.toggleNote(game, cells, digit);
                    case CORNER -> GameLogic.toggleCorner(game, cells, digit);
                    case COLOR -> GameLogic.paint(game, cells, digit);
                },
                cells);
    }

    /** A link's end is the start of the next, until it is picked again. */
    private void draw(CellSet cells, int digit) {
        SudokuGame game = current.game();
        Candidate note = new Candidate(selection.cursor(), digit);
        if (!marker.links()) {
            current.attempt(Scribbling.dot(game, cells, new Scribble.Dot(digit, marker.paint())), cells);
        } else if (!Scribbling.isPencilled(game, note)) {
            current.attempt(game, cells);
        } else {
            Optional<Candidate> from = anchor();
            anchor = Optional.of(note).filter(end -> !from.equals(Optional.of(end)));
            from.ifPresent(start -> current.commit(Scribbling.link(game, start, note, marker == Marker.STRONG)));
        }
    }
}
