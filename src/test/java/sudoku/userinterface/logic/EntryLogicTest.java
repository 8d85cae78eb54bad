package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.rules.Cage;
import sudoku.testing.Puzzles;
import sudoku.userinterface.BoardState;
import sudoku.userinterface.CellState;
import sudoku.userinterface.EntryState;
import sudoku.userinterface.IUserInterfaceContract;
import sudoku.userinterface.KeypadState;
import sudoku.userinterface.logic.entry.EntryLogic;

class EntryLogicTest extends PresenterTest {

    private final Recorder<EntryState> view = new Recorder<>(EntryState.class);
    private EntryLogic entry;

    @BeforeEach
    void open() {
        entry = new EntryLogic(view.as(IUserInterfaceContract.Entry.View.class), rig.services, rig.shell, rig::play);
        rig.work();
    }

    @Test
    void aRepeatIsRefusedAndTheRestOfTheLineLandsWhereItBelongs() {
        type("530070000500195000098000060");

        assertThat(digits()).startsWith("53..7...." + "...195..." + ".98....6.");
        assertThat(view.state().board().cells().get(9).flags()).contains(CellState.Flag.REFUSED);
        assertThat(card()).contains("row 2, column 1");
    }

    @Test
    void theRightDigitRepairsACellAndUndoMarksItAgain() {
        type("1134");
        entry.onPress(new Coordinates(0, 1), false);
        type("2");
        assertThat(view.state().board().cells()).noneMatch(cell -> cell.flags().contains(CellState.Flag.REFUSED));
        entry.onUndo();

        assertThat(view.state().board().cells().get(1).flags()).contains(CellState.Flag.REFUSED);
    }

    @Test
    void playingDoesNotWaitForTheRating() {
        entry.examine(PortablePuzzle.of(Puzzles.of(Puzzles.HARD)).named("Sunday"));
        entry.onPlay();
        rig.background.remove().run();
        assertThat(rig.digits()).isEqualTo(Puzzles.of(Puzzles.HARD).givens());
        rig.work();

        assertThat(rig.control.game().name()).isEqualTo("Sunday");
        assertThat(rig.control.game().rated().level()).contains(Level.HARD);
        assertThat(digits()).isEqualTo(".".repeat(81));
    }

    @Test
    void aPuzzleWithTwoSolutionsIsPlayedOnlyAfterAWarning() {
        entry.onPaste("..34" + "3412" + "..43" + "4321");
        rig.work();
        entry.onPlay();
        assertThat(rig.digits()).isEqualTo(easy.digits());
        press("play-anyway");

        assertThat(rig.digits().size()).isEqualTo(4);
    }

    @Test
    void solvingShowsStepsAndLeavesTheDraftAsItWas() {
        type(Puzzles.EASY);
        press("solve-cell");
        press("solve-cell");
        assertThat(digits().replace(".", "")).hasSize(easy.digits().filled().size() + 2);
        entry.onSolveAll();
        assertThat(digits()).isEqualTo(LineFormat.write(Puzzles.solution(easy)));
        press("close");

        assertThat(digits()).isEqualTo(Puzzles.EASY);
    }

    @Test
    void aSumIsTypedDigitByDigitAndBeginsAnewWithTheSelection() {
        entry.onTool(EntryState.Tool.CAGES);
        entry.onMove(0, 1, true);
        type("10");
        entry.onSkip();
        type("4");

        assertThat(view.state().keypad()).isEqualTo(KeypadState.DECIMAL);
        assertThat(Cage.in(view.state().board().layout()))
                .containsExactly(new Cage(CellSet.of(0, 1), 10), new Cage(CellSet.of(2), 4));
    }

    private void type(String keys) {
        keys.chars().forEach(key -> entry.onDigit(key == '.' ? 0 : key - '0'));
        rig.work();
    }

    private void press(String id) {
        entry.onButton(Rig.button(view.state().card(), id));
        rig.work();
    }

    private String card() {
        return Rig.text(view.state().card());
    }

    private String digits() {
        BoardState board = view.state().board();
        return LineFormat.write(
                Grid.of(board.geometry().size(), cell -> board.cells().get(cell).digit()));
    }
}
