package sudoku.computationlogic;

import java.util.OptionalInt;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Trials;

/** Trials: digits that are entered to see what follows, and then kept or taken back together. Each step is a move. */
public final class Trying {
    private Trying() {}

    public static SudokuGame begin(SudokuGame game) {
        return Trials.open(game.history()).isPresent()
                ? game
                : Moves.playEvenIfUnchanged(game, Move.Source.TRIAL, game.board());
    }

    /** Only now are its wrong digits mistakes. */
    public static SudokuGame keep(SudokuGame game) {
        return Trials.open(game.history()).isEmpty()
                ? game
                : Moves.countingMistakes(
                        Moves.playEvenIfUnchanged(game, Move.Source.KEEP, game.board()), Trials.cells(game.history()));
    }

    /** Its notes and drawings go with its digits. */
    public static SudokuGame takeBack(SudokuGame game) {
        OptionalInt start = Trials.open(game.history());
        return start.isEmpty()
                ? game
                : Moves.playEvenIfUnchanged(
                        game,
                        Move.Source.TAKE_BACK,
                        game.history().at(start.getAsInt()).board());
    }
}
