package sudoku.persistence;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * A collection in format version 1.
 *
 * @param layouts each different layout, as {@link FieldsV1#layout} reads it
 * @param layoutOf each puzzle's index among those
 * @param givens the cells of each puzzle in turn
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedCollectionV1(
        String id, String name, long addedEpochMillis, int[][] layouts, int[] layoutOf, String[] names, byte[] givens)
        implements Serializable {

    SavedCollectionV2 toV2() {
        return new SavedCollectionV2(
                new Facts()
                        .put("id", id)
                        .put("name", name)
                        .put("added", addedEpochMillis)
                        .entries(),
                Arrays.stream(layouts).map(FieldsV1::layout).toArray(SavedLayoutV2[]::new),
                layoutOf,
                names,
                givens,
                new int[0],
                SavedMovesV2.of(List.of()));
    }
}
