package sudoku.problemdomain.reasoning;

import sudoku.problemdomain.text.Ids;
import sudoku.problemdomain.text.Message;

/** A lesson that is about no technique, but about what the techniques are told in. */
public enum Topic implements Lesson {
    FIRST_STEPS,
    SEEING,
    NOTES,
    LINKS;

    @Override
    public String id() {
        return Ids.of(this);
    }

    @Override
    public Message heading() {
        return Message.of("lesson." + id() + ".title");
    }
}
