package sudoku.problemdomain.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.text.OneLine;

/**
 * A game: everything that a restart of the program restores.
 *
 * @param name the player's name for it, or ""
 * @param played when the game was last on screen
 * @param checkpoints oldest first
 * @param mistakes how many wrong digits the player entered before the first win. Undo does not take them back
 */
public record SudokuGame(
        UUID id,
        RatedPuzzle rated,
        Origin origin,
        String name,
        History history,
        Duration elapsed,
        Instant played,
        Help help,
        Optional<Win> win,
        List<Checkpoint> checkpoints,
        int mistakes,
        Filter filter,
        Preface preface) {
    public static final int LONGEST_NAME = 80;

    public SudokuGame {
        if (elapsed.isNegative()) {
            throw new IllegalArgumentException("Time cannot be negative");
        }
        checkpoints = List.copyOf(checkpoints);
    }

    public static SudokuGame start(UUID id, RatedPuzzle rated, Origin origin, Instant now) {
        History history = History.empty(rated.puzzle().geometry());
        return new SudokuGame(
                id,
                rated,
                origin,
                "",
                history,
                Duration.ZERO,
                now,
                Help.NONE,
                Optional.empty(),
                List.of(),
                0,
                Filter.NONE,
                Preface.NONE);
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
        return board().over(puzzle().givens());
    }

    public GameState state() {
        if (history.canUndo() && history.moves().get(history.cursor() - 1).source() == Move.Source.SOLUTION) {
            return GameState.GIVEN_UP;
        } else if (puzzle().isSolvedBy(digits())) {
            return GameState.COMPLETE;
        }
        return history.moves().isEmpty() ? GameState.NEW : GameState.ACTIVE;
    }

    /** Whether the player has neither worked nor asked for help in it, so that it need not be kept once another game is begun. */
    public boolean isUntouched() {
        return history.moves().isEmpty()
                && name.isEmpty()
                && checkpoints.isEmpty()
                && help.counts().keySet().stream().allMatch(Help.Kind.HEAD_START::equals)
                && !(origin instanceof Origin.Entered);
    }

    public SudokuGame withId(UUID value) {
        return new SudokuGame(
                value,
                rated,
                origin,
                name,
                history,
                elapsed,
                played,
                help,
                win,
                checkpoints,
                mistakes,
                filter,
                preface);
    }

    public SudokuGame withRating(Rating value) {
        RatedPuzzle known = new RatedPuzzle(puzzle(), rated.solution(), Optional.of(value));
        return new SudokuGame(
                id, known, origin, name, history, elapsed, played, help, win, checkpoints, mistakes, filter, preface);
    }

    public SudokuGame withHistory(History value) {
        return new SudokuGame(
                id, rated, origin, name, value, elapsed, played, help, win, checkpoints, mistakes, filter, preface);
    }

    public SudokuGame withTime(Duration onClock, Instant now) {
        return new SudokuGame(
                id, rated, origin, name, history, onClock, now, help, win, checkpoints, mistakes, filter, preface);
    }

    public SudokuGame withHelp(Help.Kind kind) {
        return new SudokuGame(
                id,
                rated,
                origin,
                name,
                history,
                elapsed,
                played,
                help.plus(kind),
                win,
                checkpoints,
                mistakes,
                filter,
                preface);
    }

    public SudokuGame withWin(Win value) {
        return new SudokuGame(
                id,
                rated,
                origin,
                name,
                history,
                elapsed,
                played,
                help,
                Optional.of(value),
                checkpoints,
                mistakes,
                filter,
                preface);
    }

    /** The name is kept as one line, and cut to what a heading can hold. */
    public SudokuGame withName(String value) {
        String cut = OneLine.of(value, LONGEST_NAME);
        return new SudokuGame(
                id, rated, origin, cut, history, elapsed, played, help, win, checkpoints, mistakes, filter, preface);
    }

    public SudokuGame withCheckpoints(List<Checkpoint> value) {
        return new SudokuGame(
                id, rated, origin, name, history, elapsed, played, help, win, value, mistakes, filter, preface);
    }

    public SudokuGame withMistakes(int value) {
        return new SudokuGame(
                id, rated, origin, name, history, elapsed, played, help, win, checkpoints, value, filter, preface);
    }

    public SudokuGame withFilter(Filter value) {
        return new SudokuGame(
                id, rated, origin, name, history, elapsed, played, help, win, checkpoints, mistakes, value, preface);
    }

    public SudokuGame withPreface(Preface value) {
        return new SudokuGame(
                id, rated, origin, name, history, elapsed, played, help, win, checkpoints, mistakes, filter, value);
    }
}
