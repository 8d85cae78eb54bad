package sudoku.persistence;

/** What is nothing but facts in format version 2: a result, the settings, progress, or the id of the last game. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedFactsV2(String[] facts) implements SavedV2 {}
