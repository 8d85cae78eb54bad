package sudoku.problemdomain.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Puzzle;

/** Moves with a cursor, and the board that the moves before the cursor make. Those after it can be redone. */
public final class History {
    private final List<Move> moves;
    private final int cursor;
    private final Board board;

    private History(List<Move> moves, int cursor, Board board) {
        this.moves = moves;
        this.cursor = cursor;
        this.board = board;
    }

    public static History empty(Geometry geometry) {
        return new History(List.of(), 0, Board.empty(geometry));
    }

    /** Rebuilds a history, checking that every move follows from the last and leaves the givens alone. */
    public static History replay(Puzzle puzzle, List<Move> moves, int cursor) {
        moves.forEach(move -> check(puzzle, move));
        return new History(List.copyOf(moves), 0, Board.empty(puzzle.geometry()))
                .at(moves.size())
                .at(cursor);
    }

    public List<Move> moves() {
        return moves;
    }

    public int cursor() {
        return cursor;
    }

    public Board board() {
        return board;
    }

    public List<Move> done() {
        return moves.subList(0, cursor);
    }

    public boolean canUndo() {
        return cursor > 0;
    }

    public boolean canRedo() {
        return cursor < moves.size();
    }

    /** Undoes or redoes until the cursor is at the target. */
    public History at(int target) {
        Objects.checkIndex(target, moves.size() + 1);
        Board moved = board;
        for (int index = cursor; index < target; index++) {
            moved = moved.after(moves.get(index).changes());
        }
        for (int index = cursor; index > target; index--) {
            moved = moved.after(moves.get(index - 1).reversed());
        }
        return new History(moves, target, moved);
    }

    /** The index of the last move done that put a digit in a cell, or -1. */
    public int placing(int cell) {
        return last(change -> change.cell() == cell && change.placesDigit());
    }

    /** The index of the last move done with a change that passes a test, or -1. */
    public int last(Predicate<Move.Change> test) {
        for (int index = cursor - 1; index >= 0; index--) {
            if (moves.get(index).changes().stream().anyMatch(test)) {
                return index;
            }
        }
        return -1;
    }

    public boolean hasAutomaticNotes() {
        return Trials.standing(this).stream()
                        .map(Move::source)
                        .filter(source -> source == Move.Source.AUTO_ON
                                || source == Move.Source.AUTO_OFF
                                || source == Move.Source.RESTART)
                        .reduce(Move.Source.AUTO_OFF, (earlier, later) -> later)
                == Move.Source.AUTO_ON;
    }

    /** Adds a move in place of any that were undone. */
    public History plus(Puzzle puzzle, Move move) {
        check(puzzle, move);
        List<Move> longer = new ArrayList<>(done());
        longer.add(move);
        return new History(Collections.unmodifiableList(longer), cursor + 1, board.after(move.changes()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof History that && cursor == that.cursor && moves.equals(that.moves);
    }

    @Override
    public int hashCode() {
        return Objects.hash(moves, cursor);
    }

    private static void check(Puzzle puzzle, Move move) {
        for (Move.Change change : move.changes()) {
            if (!change.after().fits(puzzle, change.cell())) {
                throw new IllegalArgumentException("A move changes a given or uses a digit that the grid lacks");
            }
        }
    }
}
