package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Origin;
import sudoku.problemdomain.game.Progress;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.Card;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.LearnState;
import sudoku.userinterface.logic.learn.LearnLogic;

class LearnLogicTest extends PresenterTest {

    private final Recorder<LearnState> view = new Recorder<>(LearnState.class);
    private LearnLogic learn;

    @BeforeEach
    void open() {
        learn = new LearnLogic(view.as(IUserInterfaceContract.Learn.View.class), rig.services, rig.shell, rig::play);
        learn.onEnter();
        rig.work();
    }

    @Test
    void anOpenLessonCreditsItsOwnTechniqueThoughTheSuggestionHasMoved() {
        rig.storage.addProgress(Progress.of(Technique.POINTING, Progress.Skill.HINTED));
        learn.onEnter();
        rig.work();
        press("lesson");
        rig.storage.addProgress(Progress.of(Technique.X_WING, new Progress.Skill(0, 0, 0, 5)));
        learn.onEnter();
        while (view.state().card().buttonIds().contains("next")) {
            press("next");
        }
        press("previous");
        press("next");

        assertThat(progress().with(Technique.POINTING).read()).isEqualTo(1);
        assertThat(progress().with(Technique.X_WING).read()).isZero();
        press("drill");
        assertThat(Rig.text(view.state().card())).containsIgnoringCase("pointing");
    }

    @Test
    void aRightAnswerCountsOnce() {
        learn.drill(Technique.FULL_HOUSE);
        rig.work();
        BoardState board = view.state().board();
        Grid digits =
                Grid.of(board.geometry().size(), cell -> board.cells().get(cell).digit());
        Candidate answer = SudokuSolver.steps(
                        Position.start(new Puzzle(board.geometry(), digits)), Technique.FULL_HOUSE, Budget.standard())
                .get(0)
                .conclusions()
                .placements()
                .get(0);
        learn.onPress(board.geometry().coordinates(answer.cell()), false);
        learn.onDigit(answer.digit());
        press("answer");

        assertThat(view.state().card().tone()).isEqualTo(Card.Tone.GOOD);
        assertThat(progress().with(Technique.FULL_HOUSE)).isEqualTo(Progress.Skill.RIGHT);
    }

    @Test
    void aDrillThatWasNudgedCountsNeitherWay() {
        learn.drill(Technique.HIDDEN_SINGLE);
        rig.work();
        press("nudge");
        press("show-me");

        assertThat(view.state().keypad()).isEmpty();
        assertThat(progress().with(Technique.HIDDEN_SINGLE)).isEqualTo(Progress.Skill.NONE);
    }

    @Test
    void theFirstRowBeginsTheFirstSteps() {
        learn.onPick(0);
        press("begin");

        assertThat(rig.control.game().origin()).isEqualTo(new Origin.FirstSteps());
    }

    private void press(String id) {
        learn.onButton(Rig.button(view.state().card(), id));
        rig.work();
    }

    private Progress progress() {
        List<Progress> read = new ArrayList<>();
        rig.storage.loadProgress(stored -> read.add(stored.value().orElse(Progress.NONE)));
        return read.get(0);
    }
}
