package sudoku.userinterface;

import java.util.List;
import java.util.Optional;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;

/**
 * How the course looks.
 *
 * @param open the chapter that is shown whole, in place of all the others
 */
public record CourseState(Banner banner, List<Part> chapters, Optional<Part> open) {
    /**
     * What comes next.
     *
     * @param sample three rows of three cells from its example; none until that has been found
     * @param buttons the blue one first
     */
    public record Banner(Message caption, Message title, Message text, List<Spot> sample, List<CardButton> buttons) {}

    /** A cell of a sample: a digit or 0, and if it is marked, in which role. */
    public record Spot(int digit, Role role, boolean shaded) {}

    /** A chapter, with the button that opens it. */
    public record Part(
            int number, Message title, Optional<Level> level, List<Row> rows, int learned, Runnable opener) {}

    /** A lesson, with the button that begins it and then the other things to do with it. */
    public record Row(Lesson lesson, Standing standing, List<CardButton> buttons) {}

    public enum Standing {
        LEARNED,
        NEXT,
        BEGUN,
        FRESH
    }
}
