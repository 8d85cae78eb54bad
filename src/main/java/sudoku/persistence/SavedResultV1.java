package sudoku.persistence;

import java.io.Serializable;

/**
 * A game's result in format version 1. Origin, win and help are laid out as in {@link SavedGameV1}.
 *
 * @param level a level's id, or "" if the puzzle is unrated
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedResultV1(String id, String variant, int size, String level, String origin, long[] win, String[] winHelp)
        implements Serializable {

    SavedFactsV2 toV2() {
        Facts facts = new Facts()
                .put("id", id)
                .put("variant", variant)
                .put("size", size)
                .put("origin", origin);
        if (!level.isEmpty()) {
            facts.put("level", level);
        }
        FieldsV1.putWin(facts, win, winHelp);
        return new SavedFactsV2(facts.entries());
    }
}
