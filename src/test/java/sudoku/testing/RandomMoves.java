package sudoku.testing;

import java.util.SplittableRandom;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.coaching.Coach;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;

/** Plays at random, with every kind of move. */
public final class RandomMoves {
    private RandomMoves() {}

    public static SudokuGame next(SudokuGame before, SplittableRandom random) {
        SudokuGame game = before.withTime(
                before.elapsed().plusMillis(random.nextInt(5000)),
                before.played().plusSeconds(3));
        CellSet cells =
                CellSet.of(random.ints(random.nextInt(1, 4), 0, game.geometry().cellCount())
                        .toArray());
        int digit = random.nextInt(1, game.geometry().size() + 1);
        return switch (random.nextInt(14)) {
            case 0, 1, 2 -> GameLogic.enter(game, cells, digit, random.nextBoolean());
            case 3, 4 -> GameLogic.toggleNote(game, cells, digit);
            case 5 -> GameLogic.toggleCorner(game, cells, digit);
            case 6 -> GameLogic.paint(game, cells, digit);
            case 7 -> GameLogic.erase(game, cells);
            case 8 -> GameLogic.fillNotes(game, cells);
            case 9 -> GameLogic.tidyNotes(game);
            case 10 -> GameLogic.undo(game);
            case 11 -> GameLogic.redo(game);
            case 12 ->
                Coach.follow(game, Coach.advise(game, Approach.USUAL, Budget.standard()), true)
                        .withHelp(Help.Kind.HINT);
            default ->
                random.nextInt(8) == 0
                        ? GameLogic.restart(game)
                        : random.nextBoolean() ? GameLogic.keepCheckpoint(game) : game;
        };
    }
}
