package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.coaching.Correction;
import sudoku.computationlogic.coaching.TypoFinder;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.text.Role;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CardButton;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.logic.entry.EntryLogic;

/** What the card says and offers about a draft that has not exactly one solution. */
class TypoCardTest extends PresenterTest {
    /** Only the given in row 6, column 7 can be wrong, and only a 1 mends it. */
    private static final String ONE_CORRECTION =
            "...15...331.4.......42..5..7623...58....6....58...7264..7..24.......4.252...35...";

    private static final String MANY_CORRECTIONS =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..49";

    private static final String FIVE_SUSPECTS =
            ".....376..7......5..59.2.3..6...91..1.2...6.3..94...7..2.6.74..4......8..863.....";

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

    @Test
    void enterMakesTheSoleCorrection() {
        Puzzle mistyped = Puzzles.of(ONE_CORRECTION);
        examine(mistyped);
        assertThat(card()).contains("row 6, column 7 is really 1", "No other correction");
        enter();
        enter();

        assertThat(givens()).isEqualTo(mistyped.givens().with(51, 1));
    }

    @Test
    void anOfferLapsesWhenTheDraftChanges() {
        examine(Puzzles.of(ONE_CORRECTION));
        CardButton mend = Rig.button(view.state().card(), "mend");
        entry.examine(PortablePuzzle.of(Puzzles.of(MANY_CORRECTIONS)));
        entry.onButton(mend);
        rig.work();

        assertThat(givens()).isEqualTo(Puzzles.of(MANY_CORRECTIONS).givens());
    }

    @Test
    void severalSuspectsAreOutlinedAlikeAndNoneIsNamed() {
        examine(Puzzles.of(FIVE_SUSPECTS));

        assertThat(view.state().board().marks()).hasSize(5).allMatch(mark -> mark.role() == Role.REMOVE);
        assertThat(card()).contains("Check them against your source").doesNotContain("row");
        assertThat(view.state().card().buttonIds()).containsExactly("corrections");
    }

    @ParameterizedTest
    @ValueSource(strings = {MANY_CORRECTIONS, FIVE_SUSPECTS})
    void enterNeverChoosesAmongCorrections(String line) {
        Puzzle mistyped = Puzzles.of(line);
        examine(mistyped);
        for (int press = 0; press < 8; press++) {
            entry.onPick(press);
            enter();

            assertThat(givens()).isEqualTo(mistyped.givens());
        }
    }

    @Test
    void eachListedCorrectionCanBePicked() {
        Puzzle mistyped = Puzzles.of(MANY_CORRECTIONS);
        List<Correction> corrections =
                TypoFinder.diagnose(mistyped, Budget.standard()).corrections();
        for (int index = 0; index < corrections.size(); index++) {
            examine(mistyped);
            press("corrections");
            entry.onPick(index);
            press("mend");

            assertThat(givens()).isEqualTo(corrections.get(index).mend(mistyped.givens()));
            assertThat(Puzzles.isUnique(mistyped.withGivens(givens()))).isTrue();
        }
    }

    @Test
    void aVariantsRulesAreSuspectToo() {
        examine(Puzzles.of(Puzzles.HARD));
        entry.onSwitch(Rules.DIAGONALS);
        rig.work();

        assertThat(card()).contains("No solution", "supposes the rules are right");
        assertThat(view.state().card().buttonIds()).doesNotContain("mend");
    }

    private void enter() {
        entry.onEnterKey();
        rig.work();
    }

    private void press(String id) {
        entry.onButton(Rig.button(view.state().card(), id));
        rig.work();
    }

    private Grid givens() {
        return Grid.of(9, cell -> view.state().board().cells().get(cell).digit());
    }

    private void examine(Puzzle puzzle) {
        entry.examine(PortablePuzzle.of(puzzle));
        rig.work();
    }

    private String card() {
        return Rig.text(view.state().card());
    }
}
