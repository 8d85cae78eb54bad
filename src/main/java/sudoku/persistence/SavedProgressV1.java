package sudoku.persistence;

import java.io.Serializable;
import java.util.Arrays;

/**
 * Progress in format version 1.
 *
 * @param counts four for each technique: lessons read, drills tried, drills right, hints needed
 */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedProgressV1(String[] techniques, int[] counts) implements Serializable {

    SavedFactsV2 toV2() {
        Facts facts = new Facts();
        for (int index = 0; index < techniques.length; index++) {
            PlayerFacts.putCounts(facts, techniques[index], Arrays.copyOfRange(counts, 4 * index, 4 * index + 4));
        }
        return new SavedFactsV2(facts.entries());
    }
}
