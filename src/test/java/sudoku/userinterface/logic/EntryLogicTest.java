package sudoku.userinterface.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.Layouts;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.LineFormat;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Symmetry;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Rules;
import sudoku.problemdomain.rules.Variant;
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
    void theOfferAfterAResizeBringsTheOldGridBackWhateverWasTypedSince() {
        type("53");
        entry.onSize(4);
        type("12");
        rig.shell.onToastOffer();

        assertThat(digits()).isEqualTo("53" + ".".repeat(79));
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
        entry.onTask(EntryState.Task.SOLVE_ALL);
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

    @Test
    void aPatternIsDrawnInPairsAndGetsItsDigits() {
        entry.onSize(4);
        entry.onTask(EntryState.Task.PATTERN);
        entry.onPress(new Coordinates(0, 0), false);
        press("generate");
        assertThat(card()).contains("fewer than 4 givens");

        entry.onPress(new Coordinates(1, 2), false);
        entry.onDrag(new Coordinates(1, 3));
        press("symmetry.half-turn");
        press("symmetry.mirror");
        entry.onMove(-1, -2, false);
        entry.onSkip();
        press("generate");

        assertThat(digits().replaceAll("\\d", "x")).isEqualTo("xx.." + "..xx" + "xx.." + "...x");
        assertThat(card()).contains("hardest step");
    }

    @Test
    void diggingKeepsTheChosenSymmetry() {
        entry.onTask(EntryState.Task.RANDOM_GRID);
        rig.work();
        press("dig");
        press("symmetry.half-turn");
        press("dig-now");

        CellSet givens = Puzzles.of(digits()).givens().filled();
        assertThat(givens.size()).isLessThan(50);
        assertThat(Symmetry.MIRROR.image(givens, 9)).isEqualTo(givens);
    }

    @Test
    void needlessGivensAreOutlinedAndFollowEachChange() {
        entry.onTask(EntryState.Task.NEEDLESS);
        type(Puzzles.EASY);
        for (CellSet spare = outlined(); !spare.isEmpty(); spare = outlined()) {
            entry.onPress(easy.geometry().coordinates(spare.first()), false);
            entry.onErase();
            rig.work();
        }

        Puzzle left = Puzzles.of(digits());
        assertThat(card()).contains("No given was found to be needless");
        assertThat(left.givens().filled().size())
                .isLessThan(easy.digits().filled().size());
        assertThat(left.givens().filled())
                .noneMatch(cell ->
                        SudokuSolver.isUnique(left.withGivens(left.givens().with(cell, 0)), Budget.standard()));
    }

    @Test
    void aCageOnAFullGridTakesItsSumUnlessADigitRepeats() {
        entry.onPaste("1234" + "3412" + "2143" + "4321");
        rig.work();
        entry.onTool(EntryState.Tool.CAGES);
        drag(new Coordinates(0, 2), new Coordinates(0, 3));
        entry.onSkip();
        drag(new Coordinates(1, 1), new Coordinates(2, 1), new Coordinates(2, 2));

        assertThat(card()).contains("all differ");
        assertThat(Cage.in(view.state().board().layout()))
                .containsExactly(new Cage(CellSet.of(0), 1), new Cage(CellSet.of(2, 3), 7));
    }

    @Test
    void sumsThatDoNotAddUpPointToTheCageThatWasMistyped() {
        Puzzle killer = GameGenerator.generate(new GridKind(Variant.KILLER, 6), Level.MEDIUM, 3, Budget.standard())
                .orElseThrow()
                .puzzle();
        Layout layout = killer.geometry().layout();
        Cage right = Cage.in(layout).stream()
                .filter(cage -> cage.cells().size() == 2 && cage.sum() < 11)
                .findFirst()
                .orElseThrow();
        Layout mistyped = Layouts.marked(layout, new Cage(right.cells(), right.sum() + 1).clue());
        entry.examine(PortablePuzzle.of(new Puzzle(mistyped.geometry(), killer.givens())));
        rig.work();

        assertThat(card()).contains("out by 1");
        assertThat(outlined().containsAll(right.cells())).isTrue();
        assertThat(outlined().size()).isLessThan(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
         thermometer   | 0 10 11    |     | thermometer[0, 10, 11][]
         thermometer   | 0 3        |     | thermometer[0, 1, 2, 3][]
         renban        | 0 1 2 1    |     | renban[0, 1][]
         arrow         | 0 1 2 3    | 2   | arrow[0, 1, 2, 3][2, 1]
         whispers      | 9 18       | 4   | whispers[9, 18][4]
         white-dot     | 1 0        | 3   | white-dot[0, 1][3]
         white-dot     | 1 0        | 31  | white-dot[0, 1][]
         black-dot     | 1 0        | 2   | black-dot[0, 1][]
         whispers      | 9 18       | 5   | whispers[9, 18][]
         xv            | 0 9        |     | xv[0, 9][10]
         xv            | 0 9        | 5   | xv[0, 9][5]
         odd           | 40         |     | odd[40][]
         candidates    | 40         | 737 | candidates[40][3]
         quadruple     | 10 2       | 717 | quadruple[1, 2, 10, 11][1, 7, 7]
         extra-region  | 2 1 10     |     | extra-region[1, 2, 10][]
         sandwich      | 17         | 0   | sandwich[17, 16, 15, 14, 13, 12, 11, 10, 9][0]
         sandwich      | 0 1        | 35  | sandwich[0, 1, 2, 3, 4, 5, 6, 7, 8][35]
         little-killer | 2 10       | 12  | little-killer[2, 10, 18][12]
         """)
    void aClueIsTheSameByPointerAndByKeys(String rule, String stroke, String digits, String clue) {
        List<Coordinates> cells = Stream.of(stroke.split(" "))
                .map(cell -> easy.geometry().coordinates(Integer.parseInt(cell)))
                .toList();
        entry.onRule(Rules.withId(rule).orElseThrow());
        entry.onPress(cells.get(0), false);
        cells.forEach(entry::onTrace);
        entry.onRelease();
        type(Objects.toString(digits, ""));
        assertThat(clues()).containsExactly(clue);

        entry.onClear();
        entry.onDeselect();
        List<Integer> drawn = Stream.of(stroke.replace("0 3", "0 1 2 3")
                        .replace("0 1 2 1", "0 1")
                        .split(" "))
                .map(Integer::valueOf)
                .toList();
        for (int cell : drawn) {
            int from = view.state().board().cursor();
            entry.onMove(cell / 9 - from / 9, cell % 9 - from % 9, false);
            entry.onSkip();
        }
        if (drawn.size() > 1) {
            entry.onEnterKey();
        }
        type(Objects.toString(digits, ""));
        assertThat(clues()).containsExactly(clue);
    }

    @Test
    void aCloneIsAnAreaAndThenWhereItsTwinBegins() {
        entry.onRule(Rules.CLONE);
        entry.onMove(0, 1, true);
        entry.onEnterKey();
        drag(new Coordinates(4, 4));
        assertThat(clues()).containsExactly("clone[0, 1, 40, 41][]");

        entry.onErase();
        assertThat(clues()).isEmpty();
    }

    @Test
    void aPillIsReadFromTheLeftWhicheverWayItsArrowWasDrawn() {
        entry.onRule(Rules.ARROW);
        trace(new Coordinates(0, 4), new Coordinates(0, 0));
        type("2");
        assertThat(clues()).containsExactly("arrow[3, 4, 2, 1, 0][2, 0]");
        type("3");
        assertThat(clues()).containsExactly("arrow[2, 3, 4, 1, 0][3, 0]");
        type("1");
        assertThat(clues()).containsExactly("arrow[4, 3, 2, 1, 0][]");

        type("2");
        trace(new Coordinates(0, 4), new Coordinates(0, 0));
        assertThat(clues()).isEmpty();
    }

    @Test
    void byKeysTheNextClueMayBeginWhereTheLastEnded() {
        entry.onRule(Rules.WHITE_DOT);
        for (int dot = 0; dot < 2; dot++) {
            entry.onMove(0, 1, true);
            entry.onEnterKey();
        }
        entry.onSkip();
        entry.onMove(1, 0, false);
        entry.onSkip();
        entry.onEnterKey();

        assertThat(clues()).containsExactly("white-dot[0, 1][]", "white-dot[1, 2][]", "white-dot[2, 11][]");
    }

    @Test
    void aHalfDrawnLineDoesNotOutliveItsGrid() {
        entry.onSize(4);
        entry.onSize(9);
        entry.onRule(Rules.THERMOMETER);
        entry.onMove(8, 0, false);
        entry.onMove(0, 1, true);
        entry.onUndo();
        assertThat(view.state().board().layout()).isEqualTo(Layout.usual(4));

        entry.onRedo();
        entry.onMove(-1, 0, true);
        entry.onPaste("1234" + "3412" + "2143" + "4321");
        rig.work();
        assertThat(view.state().board().layout()).isEqualTo(Layout.usual(4));
    }

    @Test
    void afterAnUndoAMarkGoesWhereTheCursorIs() {
        entry.onRule(Rules.ODD);
        drag(new Coordinates(0, 1));
        entry.onMove(4, 4, false);
        entry.onUndo();
        entry.onSkip();

        assertThat(clues()).containsExactly("odd[" + view.state().board().cursor() + "][]");
    }

    @Test
    void escapeDropsAnAreaThatWaitsForItsTwin() {
        entry.onRule(Rules.CLONE);
        trace(new Coordinates(0, 0), new Coordinates(0, 1));
        entry.onDeselect();
        drag(new Coordinates(4, 4));

        assertThat(clues()).isEmpty();
    }

    @Test
    void aLittleKillerHasNoSumOfZero() {
        entry.onRule(Rules.LITTLE_KILLER);
        trace(new Coordinates(0, 2), new Coordinates(1, 1));
        type("0");

        assertThat(clues()).isEmpty();
    }

    @Test
    void aStrokeThatFitsNoClueSaysHowToDrawOne() {
        entry.onRule(Rules.SANDWICH);
        drag(new Coordinates(4, 4));
        type("5");

        assertThat(card()).contains("the first cell of the row or column");
        assertThat(clues()).isEmpty();
    }

    @Test
    void aClueThatLeavesNoSolutionIsNamed() {
        type(Puzzles.EASY);
        entry.onSwitch(List.of(Clue.of(Rules.ANTI_KING)));
        rig.work();

        assertThat(card()).contains("The fault may be in the rule “Anti-king”");
    }

    @Test
    void aClueThatNothingCanKeepIsNamedAmongOthers() {
        entry.onSwitch(List.of(Clue.of(Rules.NON_CONSECUTIVE)));
        entry.onRule(Rules.SANDWICH);
        drag(new Coordinates(0, 4));
        type("1");

        assertThat(card()).contains("The fault may be in the sandwich of 1");
    }

    private List<String> clues() {
        return view.state().board().layout().clues().stream()
                .map(Clue::signature)
                .toList();
    }

    private CellSet outlined() {
        return CellSet.of(view.state().board().marks().stream()
                .filter(Mark.OnCell.class::isInstance)
                .mapToInt(mark -> ((Mark.OnCell) mark).cell())
                .toArray());
    }

    private void drag(Coordinates first, Coordinates... rest) {
        entry.onPress(first, false);
        Stream.of(rest).forEach(entry::onDrag);
        entry.onRelease();
        rig.work();
    }

    private void trace(Coordinates from, Coordinates to) {
        entry.onPress(from, false);
        entry.onTrace(to);
        entry.onRelease();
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
