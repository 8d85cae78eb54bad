package sudoku.persistence;

import java.io.Serializable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.grid.Layout;

/**
 * A collection in format version 1.
 *
 * @param layouts each different layout, as {@link FieldsV1#flat} lays it out
 * @param layoutOf each puzzle's index among those
 * @param givens the cells of each puzzle in turn
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedCollectionV1(
        String id, String name, long addedEpochMillis, int[][] layouts, int[] layoutOf, String[] names, byte[] givens)
        implements Serializable {
    static SavedCollectionV1 of(PuzzleCollection collection) {
        IdentityHashMap<Layout, Integer> indices = new IdentityHashMap<>();
        List<int[]> layouts = new ArrayList<>();
        int[] layoutOf = new int[collection.size()];
        for (int index = 0; index < layoutOf.length; index++) {
            Layout layout = collection.layouts().get(index);
            if (indices.putIfAbsent(layout, layouts.size()) == null) {
                layouts.add(FieldsV1.flat(layout));
            }
            layoutOf[index] = Objects.requireNonNull(indices.get(layout));
        }
        return new SavedCollectionV1(
                collection.id().toString(),
                collection.name(),
                collection.added().toEpochMilli(),
                layouts.toArray(new int[0][]),
                layoutOf,
                collection.names().toArray(new String[0]),
                collection.givens());
    }

    PuzzleCollection toCollection() {
        List<Layout> distinct = Arrays.stream(layouts).map(FieldsV1::layout).toList();
        return new PuzzleCollection(
                UUID.fromString(id),
                Objects.requireNonNull(name),
                Instant.ofEpochMilli(addedEpochMillis),
                Arrays.stream(layoutOf).mapToObj(distinct::get).toList(),
                List.of(names),
                givens);
    }
}
