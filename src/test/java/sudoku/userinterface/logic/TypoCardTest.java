package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.Puzzles;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.entry.EntryLogic;

/** What the card says and offers about a draft that has not exactly one solution. */
class TypoCardTest extends PresenterTest {
    private final Recorder<EntryState> view = new Recorder<>(EntryState.class);
    private EntryLogic entry;

    @BeforeEach
    void open() {
        entry = new EntryLogic(view.as(IUserInterfaceContract.Entry.View.class), rig.services, rig.shell, rig::play);
        rig.work();
    }

    @Test
    void noDigitIsPromisedToSettleAPuzzleThatNoneCan() {
        examine(Puzzles.of(".12...34.5..4.1..66...2...71.......98...5...3.3.....2...4...9.....7.8.......9...."));

        assertThat(card()).contains("They differ in the shaded cells").doesNotContain("settle", "likely");
    }

    @Test
    void aCellThatCanSettleThePuzzleIsNamed() {
        Puzzle hard = Puzzles.of(Puzzles.HARD);
        examine(hard.withGivens(hard.givens().with(9, 0)));

        assertThat(card()).contains("One more digit, in row 2, column 1, can settle");
    }

    private void examine(Puzzle puzzle) {
        entry.examine(PortablePuzzle.of(puzzle));
        rig.work();
    }

    private String card() {
        return Rig.text(view.state().card());
    }
}
