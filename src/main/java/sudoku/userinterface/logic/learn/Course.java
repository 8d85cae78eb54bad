package sudoku.userinterface.logic.learn;

import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.reasoning.Technique;

/** Where the buttons of the Learn screen lead. */
interface Course {

    void beginFirstSteps();

    void read(Technique technique);

    void drill(Technique technique);

    void judge(Drill drill);

    void credit(Technique technique, Progress.Skill gained);

    /** Starts a game whose hardest step is the technique. */
    void playWith(Technique technique);

    /** Starts a game that needs what has been learned, and one technique more. */
    void playSuggested();

    void showLessons();
}
