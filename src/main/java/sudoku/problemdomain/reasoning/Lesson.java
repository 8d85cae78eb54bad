package sudoku.problemdomain.reasoning;

import sudoku.problemdomain.text.Message;

/** Something that the course teaches. Its texts are under {@code lesson.ID}. */
public sealed interface Lesson permits Technique, Topic {
    String id();

    /** What the course calls it, which needs no word from a later lesson. */
    Message heading();
}
