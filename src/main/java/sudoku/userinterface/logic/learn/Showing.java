package sudoku.userinterface.logic.learn;

/** What the Learn screen shows. */
sealed interface Showing {

    record Lessons() implements Showing {}

    /** It is credited once it has been counted as read. */
    record Reading(LessonTour lesson, boolean credited) implements Showing {}

    record Drilling(Drill drill) implements Showing {}
}
