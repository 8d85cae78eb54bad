package sudoku.computationlogic.coaching;

import java.util.List;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Lesson;

/** A question about a position, with its answer explained and a way to judge the player's. */
public interface Exercise {
    /** What the player marks. */
    enum Answer {
        DIGIT,
        REMOVALS,
        /** The candidates of the cell that the question names. */
        NOTES
    }

    Lesson lesson();

    Picture picture();

    Answer answer();

    Frame question();

    /** Its glance says where to look. */
    Explanation explanation();

    /** Judges some marks, of which there is at least one. What it says uses only what the course has taught by then. */
    Judgement judge(List<Candidate> marks, Budget budget);
}
