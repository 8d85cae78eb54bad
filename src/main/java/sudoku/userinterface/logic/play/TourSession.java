package sudoku.userinterface.logic.play;

import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.Reviewer;
import sudoku.problemdomain.game.Help;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.logic.Classroom;

/** What a player can look through beside one game, while the board shows something else. */
final class TourSession {

    private final CurrentGame current;
    private final OpenPages open;
    private final Classroom classroom;

    TourSession(CurrentGame current, OpenPages open, Classroom classroom) {
        this.current = current;
        this.open = open;
        this.classroom = classroom;
    }

    void about() {
        Position start = Position.start(current.game().puzzle());
        open.think(
                budget -> SudokuSolver.ratingPath(start, budget),
                path -> open.browse(
                        PathPages.about(path, current.game(), open.closeButton(), new CardButton("path", this::path))));
    }

    void path() {
        Position start = Position.start(current.game().puzzle());
        Approach approach = current.settings().coaching().approach();
        open.think(budget -> SudokuSolver.path(start, approach, budget), this::showPath);
    }

    void review() {
        SudokuGame game = current.game();
        Approach approach = current.settings().coaching().approach();
        open.think(
                budget -> new ReviewTour(
                        game, Reviewer.review(game, approach, budget), classroom::drill, open.closeButton()),
                open::browse);
    }

    private void showPath(SolutionPath path) {
        SudokuGame game = current.game();
        open.browse(PathPages.steps(path, game, current.settings().coaching(), open.closeButton()));
        current.commit(game.state().isOver() ? game : game.withHelp(Help.Kind.PATH));
    }
}
