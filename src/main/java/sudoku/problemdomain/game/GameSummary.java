package sudoku.problemdomain.game;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;

/** What the library shows of a game: everything but its moves and pencil marks. */
public record GameSummary(
        GameResult result,
        String name,
        Preface preface,
        Puzzle puzzle,
        Grid digits,
        GameState state,
        Duration elapsed,
        Instant played) {
    public static GameSummary of(SudokuGame game) {
        // A game that was given up shows how far the player got, and not the solution.
        SudokuGame own = game.state() == GameState.GIVEN_UP
                ? game.withHistory(game.history().at(game.history().cursor() - 1))
                : game;
        return new GameSummary(
                GameResult.of(game),
                game.name(),
                game.preface(),
                game.puzzle(),
                own.digits(),
                game.state(),
                game.elapsed(),
                game.played());
    }

    public UUID id() {
        return result.id();
    }

    /** The share of the puzzle's empty cells that have a digit. */
    public double progress() {
        int blanks = puzzle.givens().cellsWith(0).size();
        return blanks == 0 ? 1 : 1 - (double) digits.cellsWith(0).size() / blanks;
    }
}
