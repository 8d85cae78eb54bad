package sudoku.problemdomain.storage;

import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** The kinds of thing that are stored. Their names are under {@code stored.ID}. */
public enum Stored {
    GAME,
    RESULT,
    COLLECTION,
    PROGRESS,
    DRAFT,
    SETTINGS;

    public Message title() {
        return Message.of("stored." + Ids.of(this));
    }
}
