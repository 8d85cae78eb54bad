package sudoku.persistence;

import sudoku.problemdomain.game.Draft;
import sudoku.problemdomain.grid.Grid;

/** A draft in format version 2. Its one fact is {@code name}. */
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized, never compared or shared.
record SavedDraftV2(String[] facts, SavedLayoutV2 layout, byte[] givens) implements SavedV2 {
    static SavedDraftV2 of(Draft draft, Facts facts) {
        return new SavedDraftV2(
                facts.put("name", draft.name()).entries(),
                SavedLayoutV2.of(draft.layout()),
                SavedLayoutV2.narrow(draft.givens().toArray()));
    }

    Draft toDraft(Facts known) {
        return Draft.of(layout.toLayout(), Grid.of(SavedLayoutV2.wide(givens)), known.text("name"));
    }
}
