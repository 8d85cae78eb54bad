package sudoku.persistence;

import java.io.Serializable;

/** Settings in format version 1, as {@code key=value}.  */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedSettingsV1(String[] entries) implements Serializable {

    SavedFactsV2 toV2() {
        return new SavedFactsV2(entries);
    }
}
