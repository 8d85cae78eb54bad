package sudoku.persistence;

import java.io.Serializable;
import java.util.Objects;
import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.Grid;

/** A draft in format version 1. Its layout is as {@link FieldsV1#flat} lays it out. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedDraftV1(int[] layout, int[] givens, String name) implements Serializable {
    static SavedDraftV1 of(Draft draft) {
        return new SavedDraftV1(FieldsV1.flat(draft.layout()), draft.givens().toArray(), draft.name());
    }

    Draft toDraft() {
        return Draft.of(FieldsV1.layout(layout), Grid.of(givens), Objects.requireNonNull(name));
    }
}
