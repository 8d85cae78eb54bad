package sudoku.userinterface.logic.learn;

/** What the screen of a lesson shows. */
sealed interface Showing {
    /** A position is being looked for. */
    record Nothing() implements Showing {}

    /** A lesson's example, before anything has been told. */
    record Asking(Drill drill) implements Showing {}

    /** It is credited once it has been counted as read. */
    record Telling(LessonTour tour, boolean credited) implements Showing {}

    record Drilling(Drill drill) implements Showing {}
}
