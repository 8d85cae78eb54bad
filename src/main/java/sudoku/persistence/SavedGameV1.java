package sudoku.persistence;

import java.io.Serializable;
import java.util.stream.IntStream;

/**
 * A game in format version 1. Frozen: a renamed component would silently read as null, so a new shape is a new record.
 * @param layout as {@link FieldsV1#layout} reads it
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

    SavedGameV2 toV2() {
        Facts facts = new Facts()
                .put("id", id)
                .put("name", name)
                .put("origin", origin)
                .put("cursor", cursor)
                .put("elapsed", elapsedMillis)
                .put("played", playedEpochMillis);
        if (!technique.isEmpty()) {
            facts.put("technique", technique).put("rating", rating);
        }
        FieldsV1.putHelp(facts, "help.", help);
        FieldsV1.putWin(facts, win, winHelp);
        return new SavedGameV2(
                facts.entries(),
                FieldsV1.layout(layout),
                SavedLayoutV2.narrow(givens),
                SavedLayoutV2.narrow(solution),
                FieldsV1.moves(moveSources, moveMillis, moveSizes, changes),
                FieldsV1.checkpoints(givens.length, checkpointTimes, checkpointBoards),
                IntStream.range(0, checkpointTimes.length / 2)
                        .mapToLong(index -> checkpointTimes[2 * index])
                        .toArray());
    }
}
