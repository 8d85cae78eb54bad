package sudoku.userinterface.logic;

import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Technique;

/** The Learn screen, as a game sees it. */
public interface Classroom {
    /** Shows a technique's lesson, with a way back to the game. */
    void teach(Lesson lesson);

    void drill(Technique technique);

    /** Opens the first lesson after the first steps that has not been learned. */
    void goOn();
}
