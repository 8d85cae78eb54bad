package sudoku.userinterface.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.formats.LineFormat;
import sudoku.testing.Puzzles;
import sudoku.userinterface.CellState;

class EntryWindowTest extends WindowTest {
    private static final String TWO_SOLUTIONS = "..34" + "3412" + "..43" + "4321";

    @BeforeEach
    void goToEnter() {
        click("#tab-enter");
        awaitText("#card-title", "Type in a puzzle");
    }

    @Test
    void aTypedPuzzleIsJudgedNamedAndPlayed() {
        type(Puzzles.HARD.substring(0, 27)
                + Puzzles.HARD.substring(27, 54).replace('.', '0')
                + Puzzles.HARD.substring(54).replace('.', ' '));
        awaitText("#card-title", "One solution · Hard");
        assertThat(digits()).isEqualTo(Puzzles.HARD);
        type("5");
        assertThat(text("#card-title")).isEqualTo("That was the last cell");

        click("#draft-name");
        type("sunday");
        press(KeyCode.ENTER);

        await(() -> shows("#time"));
        assertThat(shows("sunday")).isTrue();
        assertThat(digits()).isEqualTo(Puzzles.HARD);
    }

    @Test
    void everyLetterOfALargeGridIsADigitAndNoShortcut() {
        paste(".".repeat(256));
        await(() -> digits().length() == 256);
        type("abcdefg");

        assertThat(digits()).startsWith("ABCDEFG.");
    }

    @Test
    void aRepeatIsRefusedAndPointedOut() {
        type("121");

        assertThat(digits()).startsWith("12.");
        assertThat(cardText()).contains("row 1, column 1");
        assertThat(shows(".cell-mark")).isTrue();
        type("34");
        assertThat(digits()).startsWith("12.34.");
        assertThat(cardText()).startsWith("A digit was refused in row 1, column 3,");
    }

    @Test
    void backspaceAndUndoGoBackAndTheDraftSurvivesARestart() {
        type("123");
        press(KeyCode.BACK_SPACE);
        type("45");
        press(KeyCode.SHORTCUT, KeyCode.Z);
        reopen();
        click("#tab-enter");
        await(() -> digits().startsWith("124."));
        type("9");

        assertThat(digits()).startsWith("1249.");
    }

    @Test
    void candidatesShowOnceTheyMeanSomething() {
        type("12");
        assertThat(cell(2).state().notes()).isEmpty();
        paste(Puzzles.EASY);
        await(() -> cell(empty).state().notes().contains(right));
        press(KeyCode.SHORTCUT, KeyCode.L);

        assertThat(cell(empty).state().notes()).isEmpty();
    }

    @Test
    void aPastedTypoIsFoundAndCorrected() {
        click("#tab-play");
        paste(Puzzles.HARD.replace(".5.2.9", "5..2.9"));
        await(() -> shows("#warning-offer"));
        click("#warning-offer");
        await(() -> shows("#choice-corrections"));
        click("#choice-corrections");
        await(() -> shows("#choice-mend"));
        click("#choice-mend");

        awaitText("#card-title", "One solution");
        assertThat(digits()).isEqualTo(Puzzles.HARD);
    }

    @Test
    void logicSolvesCellByCellOrAllAtOnceAndStepsBack() {
        paste(Puzzles.EASY);
        awaitText("#card-title", "One solution");
        click("#choice-solve-cell");
        awaitText("#card-title", "1. ");
        assertThat(digits().replace(".", "")).hasSize(easy.digits().filled().size() + 1);
        click("#choice-solve-all");
        assertThat(digits()).isEqualTo(LineFormat.write(Puzzles.solution(easy)));
        press(KeyCode.LEFT);
        press(KeyCode.LEFT);
        assertThat(digits()).containsOnlyOnce(".");
        press(KeyCode.ESCAPE);
        assertThat(digits()).isEqualTo(Puzzles.EASY);
    }

    @Test
    void whereLogicIsStuckASearchPagesThroughTheSolutions() {
        paste(TWO_SOLUTIONS);
        awaitText("#card-title", "2 solutions");
        assertThat(cell(0).state().flags()).contains(CellState.Flag.UNSETTLED);
        click("#choice-solve-all");
        awaitText("#card-title", "Logic is stuck");
        click("#choice-search");
        String first = digits();
        click("#choice-next");

        assertThat(List.of(first, digits())).containsExactlyInAnyOrder("1234341221434321", "2134341212434321");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234341221434321", "2134341212434321"})
    void withSeveralSolutionsPlayStartsAfterAWarningAndAnyWins(String solution) {
        paste(TWO_SOLUTIONS);
        awaitText("#card-title", "2 solutions");
        click("#play-it");
        click("#choice-play-anyway");
        finish(Puzzles.of(solution).givens());

        assertThat(text("#win-title")).startsWith("Solved in");
    }

    @Test
    void eachRandomGridIsNewAndCanBeDugToALevel() {
        click("#more-tools");
        click("#menu-random-grid");
        awaitText("#card-title", "A full grid");
        String first = digits();
        click("#more-tools");
        click("#menu-random-grid");
        await(() -> !digits().equals(first));
        String full = digits();
        click("#choice-dig");
        await(() -> shows("#choice-dig-now"));
        press(KeyCode.DOWN);
        click("#choice-dig-now");

        awaitText("#card-title", "One solution · Medium");
        assertThat(full).matches(digits());
    }

    @Test
    void regionsArePaintedByKeyAndAShortOneIsNamed() {
        paste(".".repeat(16));
        await(() -> digits().length() == 16);
        click("#setter");
        click("#tool-regions");
        type("111");
        awaitText("#card-title", "Region 2 has 3 cells");
        type("2" + "1222" + "3334" + "3444");
        click("#switches");
        click("#switch-diagonal-falling");
        press(KeyCode.X);
        assertThat(text("#switches")).isEqualTo("Rules: 2");
        press(KeyCode.SHORTCUT, KeyCode.C);

        assertThat(clipboard()).startsWith("4jx:p,");
    }

    @Test
    void cagesAreDrawnAndSumsThatCannotTotalAreNamed() {
        paste(".".repeat(16));
        await(() -> digits().length() == 16);
        click("#setter");
        click("#tool-cages");
        for (String sum : List.of("10", "3", "7", "3", "7", "3", "6")) {
            IntStream.range(0, sum.equals("10") ? 3 : 1).forEach(cell -> press(KeyCode.SHIFT, KeyCode.RIGHT));
            type(sum + " ");
        }

        awaitText("#card-title", "The sums total 39");
    }

    @Test
    void base64GoesOutAndComesBackIn() {
        paste(Puzzles.HARD);
        await(() -> digits().equals(Puzzles.HARD));
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.C);
        assertThat(clipboard()).hasSize(108);
        click("#tab-play");
        press(KeyCode.SHORTCUT, KeyCode.V);

        await(() -> digits().equals(Puzzles.HARD));
    }

    @Test
    void theSizeIsChosenFromItsListAndCanBeTakenBack() {
        type("12");
        click("#draft-size");
        assertThat(onFx(this.<ComboBox<?>>find("#draft-size")::isShowing)).isTrue();
        press(KeyCode.DOWN);
        assertThat(digits()).hasSize(81);
        press(KeyCode.ENTER);
        await(() -> digits().length() == 144);
        click("#toast-offer");
        assertThat(digits()).hasSize(81).startsWith("12.");
    }
}
