package sudoku.computationlogic;

import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.CellContent;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;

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

    /** Gives back the marks that a cell's digit kept from its peers, except where another copy still forbids them. */
    private static Board untidy(SudokuGame game, Board board, int cell, Grid staying) {
        int digit = game.board().get(cell).digit();
        CellSet copies = staying.cellsWith(digit);
        CellSet freed = game.geometry()
                .peers(cell)
                .filter(peer -> !game.geometry().peers(peer).intersects(copies)
                        && !board.get(peer).ruledOut().contains(digit));
        return board.update(
                        freed.and(owed(game, digit, CellContent::notes, true)),
                        content -> content.withNotes(content.notes().with(digit)))
                .update(
                        freed.and(owed(game, digit, CellContent::corners, false)),
                        content -> content.withCorners(content.corners().with(digit)));
    }

    /** The cells that lack a mark of a digit only because they saw an entry of it when the mark went, or was to be filled in. */
    private static CellSet owed(SudokuGame game, int digit, Function<CellContent, DigitSet> marks, boolean filledIn) {
        CellSet entries = CellSet.NONE;
        CellSet owed = CellSet.NONE;
        for (Move move : Trials.standing(game.history())) {
            for (Move.Change change : move.changes()) {
                entries =
                        change.after().digit() == digit ? entries.with(change.cell()) : entries.without(change.cell());
            }
            boolean fill = filledIn && (move.source().fills() || move.source() == Move.Source.IMPORT);
            for (Move.Change change : move.changes()) {
                DigitSet before = marks.apply(change.before());
                DigitSet after = marks.apply(change.after());
                if (after.contains(digit)
                        || (after.isEmpty() && !before.without(digit).isEmpty())) {
                    owed = owed.without(change.cell());
                } else if (before.contains(digit) || (fill && !after.isEmpty())) {
                    owed = game.geometry().peers(change.cell()).intersects(entries)
                            ? owed.with(change.cell())
                            : owed.without(change.cell());
                }
            }
            owed = move.source() == Move.Source.RESTART ? CellSet.NONE : owed;
        }
        return owed;
    }
}
