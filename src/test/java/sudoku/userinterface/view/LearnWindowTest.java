package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameLogic;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.testing.Puzzles;

class LearnWindowTest extends WindowTest {
    @Test
    void theFirstStepsLeadThroughTheRulesToAWin() {
        click("#tab-learn");
        click("#choice-begin");
        awaitText("#card-title", "Each row");
        enter(2, 1);
        assertThat(text("#card-title")).isEqualTo("Not quite");
        enter(2, 3);
        enter(8, 2);
        enter(5, 4);
        click("#mode-note");
        enter(11, 1);
        type(3);
        assertThat(text("#card-title")).isEqualTo("Hints");
        click("#mode-digit");
        finish(Puzzles.solution(Puzzles.game(digits())));

        assertThat(text("#card-title")).isEqualTo("You can play Sudoku");
        assertThat(text(".side-card .accent")).isEqualTo("Next lesson");
        press(KeyCode.ENTER);
        awaitText("#lesson-title", "The last empty cell");
    }

    @Test
    void aHintLinksToItsLessonAndTheGameIsAsItWas() {
        press(KeyCode.H);
        await(() -> shows("#choice-more"));
        click("#choice-more");
        String technique = text("#card-title");
        click("#choice-lesson-on");
        awaitText("#card-title", "Can you see it?");
        click("#leave-lesson");

        assertThat(digits()).isEqualTo(Puzzles.EASY);
        assertThat(text("#card-title")).isEqualTo(technique);
    }

    @Test
    void aDrillTellsRightFromWrongFromOtherMeansAndProgressIsKept() {
        drillHiddenSingles();
        await(() -> shows("#choice-answer"));
        Position position = Position.start(Puzzles.of(digits()));
        Grid solution = Puzzles.solution(Puzzles.game(digits()));
        CellSet singles = SudokuSolver.steps(position, Technique.HIDDEN_SINGLE, Budget.standard()).stream()
                .map(step -> step.conclusions().cells())
                .reduce(CellSet.NONE, CellSet::or);
        int other = position.digits()
                .cellsWith(0)
                .minus(singles)
                .filter(cell -> position.allowed(cell).size() > 1)
                .first();

        answer(other, solution.get(other), "True, but by other means");
        click("#choice-try-again");
        answer(
                other,
                position.allowed(other).without(solution.get(other)).iterator().nextInt(),
                "Not quite");
        assertThat(cardText()).contains("also fits in");
        click("#choice-try-again");
        answer(singles.first(), solution.get(singles.first()), "Right");
        reopen();
        click("#tab-learn");
        await(() -> "Begun".equals(onFx(() -> find("#lesson-hidden-single").getAccessibleHelp())));
    }

    @Test
    void aDrillSaysWhereToLookBeforeItGivesTheAnswerAway() {
        drillHiddenSingles();
        await(() -> shows("#choice-answer"));
        assertThat(shows("#choice-show-me")).isFalse();

        press(KeyCode.H);
        assertThat(cardText()).contains("Look at");
        click("#choice-show-me");
        assertThat(text("#card-title")).isEqualTo("Here is one");
        press(KeyCode.ESCAPE);
        press(KeyCode.ESCAPE);
        awaitText("#course-next", "First steps");
    }

    @Test
    void theReviewFindsTheStallAndTheMistakeAndOffersADrill() {
        SudokuGame game = easy;
        Candidate mistake = Puzzles.plausibleMistake(easy);
        game = GameLogic.erase(
                GameLogic.enter(game, CellSet.of(mistake.cell()), mistake.digit(), true), CellSet.of(mistake.cell()));
        for (Step step : SudokuSolver.path(Position.start(easy.puzzle()), Budget.standard())
                .steps()) {
            Candidate placed = step.conclusions().placements().get(0);
            game = game.withTime(game.elapsed().plusSeconds(game.history().cursor() == 10 ? 150 : 4), game.played());
            game = GameLogic.enter(game, CellSet.of(placed.cell()), placed.digit(), true);
        }
        reopenOn(game);
        click("#choice-review");
        awaitText("#card-title", "Review");
        assertThat(cardText()).startsWith("You found").contains("1 long stall and 1 mistake.");
        click("#choice-next-moment");
        assertThat(text("#card-title")).isEqualTo("A mistake");
        click("#choice-next-moment");
        assertThat(text("#card-title")).isEqualTo("A stall of 2:30");
        assertThat(cardText()).contains("This step was there to be found");
        click("#choice-drill");

        awaitText("#card-title", "Your turn");
    }

    private void drillHiddenSingles() {
        click("#tab-learn");
        click("#chapter-1");
        click("#drill-hidden-single");
    }

    private void answer(int cell, int digit, String verdict) {
        enter(cell, digit);
        press(KeyCode.ENTER);
        awaitText("#card-title", verdict);
    }

    private void enter(int cell, int digit) {
        click(cell(cell));
        type(digit);
    }
}
