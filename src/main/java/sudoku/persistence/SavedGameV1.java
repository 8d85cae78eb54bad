package sudoku.persistence;

import java.io.Serializable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.LongStream;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.History;
import sudoku.problemdomain.game.Move;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.game.Win;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Ids;

/**
 * A game in format version 1. Frozen: a renamed component would silently read as null, so a new shape is a new record.
 * @param layout as {@link FieldsV1#flat} lays it out
 * @param solution no cells if the puzzle has several
 * @param technique the hardest technique's id, or "" if the puzzle is unrated
 * @param origin {@code generated}, {@code entered}, {@code imported}, {@code first-steps}, {@code daily DATE} or {@code collected ID INDEX}
 * @param moveSizes how many changes each move has
 * @param changes eleven numbers a change: the cell, then its digit, notes, corner marks, color and ruled-out
 *     candidates before, then the same after
 * @param help counts as {@code kind=count}
 * @param win none, or the moment and the time on the clock
 * @param checkpointTimes for each checkpoint, the moment and the time on the clock
 * @param checkpointBoards for each checkpoint and each cell, five numbers as in {@code changes}
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedGameV1(
        String id,
        int[] layout,
        int[] givens,
        int[] solution,
        String technique,
        int rating,
        String origin,
        String name,
        String[] moveSources,
        long[] moveMillis,
        int[] moveSizes,
        int[] changes,
        int cursor,
        long elapsedMillis,
        long playedEpochMillis,
        String[] help,
        long[] win,
        String[] winHelp,
        long[] checkpointTimes,
        int[] checkpointBoards)
        implements Serializable {

    static SavedGameV1 of(SudokuGame game) {

        List<Move> moves = game.history().moves();
        return new SavedGameV1(
                game.id().toString(),
                FieldsV1.flat(game.geometry().layout()),
                game.puzzle().givens().toArray(),
                game.rated().solution().map(Grid::toArray).orElse(new int[0]),
                game.rated().rating().map(hardest -> hardest.technique().id()).orElse(""),
                game.rated().rating().map(Rating::tenths).orElse(0),
                FieldsV1.text(game.origin()),
                game.name(),
                FieldsV1.ids(moves.stream().map(Move::source).toList()),
                moves.stream().mapToLong(move -> move.time().toMillis()).toArray(),
                moves.stream().mapToInt(move -> move.changes().size()).toArray(),
                FieldsV1.changes(moves),
                game.history().cursor(),
                game.elapsed().toMillis(),
                game.played().toEpochMilli(),
                FieldsV1.counts(game.help()),
                FieldsV1.times(game.win()),
                FieldsV1.counts(game.win().map(Win::help).orElse(Help.NONE)),
                game.checkpoints().stream()
                        .flatMapToLong(kept -> LongStream.of(
                                kept.when().toEpochMilli(), kept.time().toMillis()))
                        .toArray(),
                game.checkpoints().stream()
                        .flatMap(kept -> kept.board().cells().stream())
                        .flatMapToInt(FieldsV1::numbers)
                        .toArray());
    }

    SudokuGame toGame() {
        Puzzle puzzle = new Puzzle(FieldsV1.layout(layout).geometry(), Grid.of(givens));
        RatedPuzzle rated = new RatedPuzzle(
                puzzle,
                solution.length == 0 ? Optional.empty() : Optional.of(Grid.of(solution)),
                Ids.parse(Technique.class, technique).map(hardest -> new Rating(hardest, rating)));
        return new SudokuGame(
                UUID.fromString(id),
                rated,
                FieldsV1.origin(origin),
                Objects.requireNonNull(name),
                History.replay(puzzle, FieldsV1.moves(moveSources, moveMillis, moveSizes, changes), cursor),
                Duration.ofMillis(elapsedMillis),
                Instant.ofEpochMilli(playedEpochMillis),
                FieldsV1.help(help),
                FieldsV1.win(win, winHelp),
                FieldsV1.checkpoints(puzzle, checkpointTimes, checkpointBoards));
    }
}
