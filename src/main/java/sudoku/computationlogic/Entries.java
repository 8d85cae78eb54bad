package sudoku.computationlogic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import sudoku.problemdomain.Board;
import sudoku.problemdomain.CellSet;
import sudoku.problemdomain.DigitSet;
import sudoku.problemdomain.Grid;
import sudoku.problemdomain.History;
import sudoku.problemdomain.Move;
import sudoku.problemdomain.SudokuGame;

/**
 * Putting digits in and taking them out, with what that does to notes. A digit that tidied notes away gives them back
 * however it leaves: erased, typed again or overwritten, and not only when undone.
 */
final class Entries {
    private Entries() {}

    static Board put(SudokuGame game, CellSet cells, IntUnaryOperator digitOf, boolean tidy) {
        CellSet changing = cells.filter(cell -> game.board().get(cell).digit() != digitOf.applyAsInt(cell));
        Board cleared = takeOut(game, changing);
        Board board = cleared.updateEach(changing, cell -> cleared.get(cell).withDigit(digitOf.applyAsInt(cell)));
        if (tidy) {
            for (int cell : changing) {
                DigitSet digit = DigitSet.of(digitOf.applyAsInt(cell));
                board = board.update(game.geometry().peers(cell), content -> content.withoutPencilled(digit));
            }
        }
        return board;
    }

    static Board takeOut(SudokuGame game, CellSet cells) {
        CellSet entries = cells.and(game.board().where(content -> content.digit() != 0));
        Board board = game.board().update(entries, content -> content.withDigit(0));
        Grid staying = game.digits().without(entries);
        for (int cell : entries) {
            board = untidy(game, board, cell, staying);
        }
        return board;
    }

    /** Gives back the marks that a cell's digit took from its peers, except where another copy still forbids them. */
    private static Board untidy(SudokuGame game, Board start, int cell, Grid staying) {
        int digit = game.board().get(cell).digit();
        DigitSet only = DigitSet.of(digit);
        CellSet copies = staying.cellsWith(digit);
        Board board = start;
        for (Move.Change change : placements(game, cell, digit)) {
            boolean free = !game.geometry().peers(change.cell()).intersects(copies)
                    && !board.get(change.cell()).ruledOut().contains(digit);
            if (free && game.geometry().peers(cell).contains(change.cell())) {
                DigitSet notes =
                        change.before().notes().minus(change.after().notes()).and(only);
                DigitSet corners = change.before()
                        .corners()
                        .minus(change.after().corners())
                        .and(only);
                board = board.update(
                        CellSet.of(change.cell()),
                        content -> content.withNotes(content.notes().or(notes))
                                .withCorners(content.corners().or(corners)));
            }
        }
        return board;
    }

    /**
     * The changes of the move that placed the digit. With them come those of any other copy that was taken out while
     * this one stood, since this one may be what kept that copy's marks from coming back.
     */
    private static List<Move.Change> placements(SudokuGame game, int cell, int digit) {
        History history = game.history();
        int placed = history.placing(cell);
        List<Move.Change> changes = new ArrayList<>(history.moves().get(placed).changes());
        for (int index = placed + 1; index < history.cursor(); index++) {
            for (Move.Change change : history.moves().get(index).changes()) {
                if (change.before().digit() == digit && change.after().digit() != digit) {
                    changes.addAll(history.moves()
                            .get(history.placing(change.cell(), index))
                            .changes());
                }
            }
        }
        return changes;
    }
}
