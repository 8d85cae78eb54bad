package sudoku.problemdomain;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/**
 * A game: everything that a restart of the program restores.
 *
 * @param played when the game was last on screen
 */
public record SudokuGame(
        UUID id, RatedPuzzle rated, History history, Duration elapsed, Instant played, Help help, Optional<Win> win) {
    public SudokuGame {
        if (elapsed.isNegative()) {
            throw new IllegalArgumentException("Time cannot be negative");
        }
    }

    public static SudokuGame start(UUID id, RatedPuzzle rated, Instant now) {
        History history = History.empty(rated.puzzle().geometry());
        return new SudokuGame(id, rated, history, Duration.ZERO, now, Help.NONE, Optional.empty());
    }

    public Puzzle puzzle() {
        return rated.puzzle();
    }

    public Geometry geometry() {
        return puzzle().geometry();
    }

    public Board board() {
        return history.board();
    }

    /** Givens and entries together. */
    public Grid digits() {
        Grid givens = puzzle().givens();
        return Grid.of(
                givens.size(), cell -> givens.get(cell) + board().get(cell).digit());
    }

    public GameState state() {
        if (puzzle().isSolvedBy(digits())) {
            return GameState.COMPLETE;
        }
        return history.moves().isEmpty() ? GameState.NEW : GameState.ACTIVE;
    }

    public SudokuGame withHistory(History value) {
        return new SudokuGame(id, rated, value, elapsed, played, help, win);
    }

    public SudokuGame withTime(Duration onClock, Instant now) {
        return new SudokuGame(id, rated, history, onClock, now, help, win);
    }

    public SudokuGame withHelp(Help.Kind kind) {
        return new SudokuGame(id, rated, history, elapsed, played, help.plus(kind), win);
    }

    public SudokuGame withWin(Win value) {
        return new SudokuGame(id, rated, history, elapsed, played, help, Optional.of(value));
    }
}
