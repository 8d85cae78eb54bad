package sudoku.persistence;

import java.io.Serializable;

/** A record of format version 2. Its shape is frozen once released, because a renamed component would silently read as null. */
interface SavedV2 extends Serializable {
    /** See {@link Facts}. */
    String[] facts();
}
