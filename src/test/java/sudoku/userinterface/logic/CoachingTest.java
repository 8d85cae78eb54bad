package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudoku.problemdomain.Candidate;
import sudoku.problemdomain.Mark;
import sudoku.problemdomain.Role;
import sudoku.testing.Puzzles;
import sudoku.userinterface.Card;
import sudoku.userinterface.Choice;

class CoachingTest extends PresenterTest {
    @Test
    void eachPressTellsMoreAndTheLastTakesTheStep() {
        rig.choose(Choice.HINT);
        assertThat(rig.card()).startsWith("Where to look: Look at ");
        rig.choose(Choice.HINT);
        assertThat(rig.card()).matches("(Hidden single|Full house): .*").doesNotContain("goes in");
        rig.choose(Choice.HINT);
        assertThat(rig.card()).contains("goes in row");
        assertThat(rig.digits()).isEqualTo(easy.digits());
        rig.choose(Choice.HINT);

        assertThat(rig.digits().filled().minus(easy.digits().filled())).hasSize(1);
        rig.control.onUndo();
        assertThat(rig.digits()).isEqualTo(easy.digits());
    }

    @Test
    void aHintThatAMoveOvertookIsDropped() {
        rig.control.onChoice(Choice.HINT);
        rig.enter(empty, right);
        rig.work();

        assertThat(rig.play.card().tone()).isEqualTo(Card.Tone.QUIET);
    }

    @Test
    void checkPointsAtAMistakeAndOffersToTakeItOut() {
        Candidate mistake = Puzzles.plausibleMistake(easy);
        rig.enter(mistake.cell(), mistake.digit());
        rig.choose(Choice.CHECK);
        assertThat(rig.play.board().marks()).contains(new Mark.OnCell(mistake.cell(), Role.REMOVE));
        rig.choose(Choice.TAKE_OUT);
        rig.choose(Choice.CHECK);

        assertThat(rig.card()).startsWith("All right so far");
    }

    @Test
    void theWinListsTheHelpTaken() {
        rig.choose(Choice.HINT);
        rig.choose(Choice.CLOSE);
        rig.choose(Choice.HINT);
        rig.select(empty);
        rig.choose(Choice.REVEAL);
        assertThat(rig.cell(empty).digit()).isEqualTo(right);
        rig.choose(Choice.CHECK);
        rig.choose(Choice.CHECK);
        rig.finish(easy);

        assertThat(rig.card()).endsWith("Help taken: 1 hint, 1 cell revealed, 2 checks.");
    }
}
