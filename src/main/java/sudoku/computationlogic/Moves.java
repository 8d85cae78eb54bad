package sudoku.computationlogic;

import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.GameState;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.CellSet;

/** Adds a change of the board to a game's history, with all that follows from a move. */
final class Moves {
    private Moves() {}

    /** The game with the wrong entries among some cells added to its mistakes. */
    static SudokuGame countingMistakes(SudokuGame game, CellSet cells) {
        int wrong = game.rated()
                .solution()
                .filter(solution -> game.win().isEmpty())
                .map(solution -> game.digits()
                        .differences(solution)
                        .and(game.digits().filled())
                        .and(cells)
                        .size())
                .orElse(0);
        return wrong == 0 ? game : game.withMistakes(game.mistakes() + wrong);
    }

    static SudokuGame playEvenIfUnchanged(SudokuGame game, Move.Source source, Board board) {
        return game.state().isOver() ? game : append(game, source, board);
    }

    static SudokuGame play(SudokuGame game, Move.Source source, Board board) {
        if (game.state().isOver()) {
            return game;
        }
        SudokuGame next = record(game, source, board);
        if (game.history().hasAutomaticNotes()) {
            next = record(game, source, Notes.filled(next, game.geometry().allCells()));
        }
        boolean firstWin = next.win().isEmpty() && next.state() == GameState.COMPLETE;
        return firstWin ? next.withWin(new Win(next.played(), next.elapsed(), next.help())) : next;
    }

    /** Unlike {@link #play}, it also changes a game that is over, and neither fills in notes nor wins. */
    static SudokuGame record(SudokuGame game, Move.Source source, Board board) {
        return board.equals(game.board()) ? game : append(game, source, board);
    }

    private static SudokuGame append(SudokuGame game, Move.Source source, Board board) {
        return game.withHistory(game.history()
                .plus(
                        game.puzzle(),
                        new Move(source, game.elapsed(), game.board().changesTo(board))));
    }
}
