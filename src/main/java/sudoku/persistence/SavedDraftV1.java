package sudoku.persistence;

import java.io.Serializable;

/** A draft in format version 1. Its layout is as {@link FieldsV1#layout} reads it. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedDraftV1(int[] layout, int[] givens, String name) implements Serializable {

    SavedDraftV2 toV2() {
        return new SavedDraftV2(
                new Facts().put("name", name).entries(), FieldsV1.layout(layout), SavedLayoutV2.narrow(givens));
    }
}
