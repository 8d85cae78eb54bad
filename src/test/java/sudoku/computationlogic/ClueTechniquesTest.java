package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Rules;
import sudoku.testing.English;

/** Each on a grid that has nothing but its clues and a few digits, with all that it must conclude. */
class ClueTechniquesTest {
    @Test
    void aThermometerLeavesItsBulbRoom() {
        Step step = only(Technique.CLUE_RULE, grid("", path(Rules.THERMOMETER, 0, 1, 2, 3)));

        assertThat(lost(step, 0)).isEqualTo(DigitSet.of(7, 8, 9));
        assertThat(lost(step, 3)).isEqualTo(DigitSet.of(1, 2, 3));
    }

    @Test
    void aWhisperLineHasNoFiveAndTakesTurns() {
        Position start = grid("8", path(Rules.WHISPERS, 0, 1, 2, 12));

        assertThat(said(Technique.CLUE_RULE, start))
                .anyMatch(text -> text.contains("No digit is that far from 5"))
                .anyMatch(text -> text.contains("takes turns"));
        assertThat(steps(Technique.CLUE_RULE, start))
                .anyMatch(step -> lost(step, 12).equals(DigitSet.of(5, 6, 7, 8, 9)));
    }

    @Test
    void aRenbanOfFiveKeepsItsFiveFromTheRestOfItsRow() {
        Step step = only(Technique.CLUE_POINTING, grid("", path(Rules.RENBAN, 0, 1, 2, 3, 4)));

        assertThat(step.conclusions().removals()).isEqualTo(Candidate.in(CellSet.of(5, 6, 7, 8), 5));
    }

    @Test
    void theSumsOfARowLeaveItsLastCell() {
        Clue[] tens = IntStream.of(0, 2, 4, 6)
                .mapToObj(cell -> new Clue(Rules.XV, List.of(cell, cell + 1), List.of(10)))
                .toArray(Clue[]::new);

        assertThat(steps(Technique.CLUE_TOTALS, grid("", tens)))
                .anyMatch(step -> step.conclusions().placements().equals(List.of(new Candidate(8, 5))));
    }

    @Test
    void aDigitThatWouldStarveAnArrowGoes() {
        // Without a 1 in its two cells of the first row, the arrow makes at least 2+3+1, and its circle is at most 5.
        Position start = grid("", path(Rules.ARROW, 0, 1, 2, 12))
                .after(Conclusions.remove(IntStream.of(6, 7, 8, 9)
                        .mapToObj(digit -> new Candidate(0, digit))
                        .toList()));

        assertThat(steps(Technique.CLUE_SQUEEZE, start))
                .anyMatch(step -> lost(step, 8).equals(DigitSet.of(1)));
    }

    @Test
    void twoPlacesSideBySideKeepTheNextDigitsOutOfBoth() {
        Position start = grid("", Clue.of(Rules.NON_CONSECUTIVE))
                .after(Conclusions.remove(Candidate.in(CellSet.of(2, 3, 4, 5, 6, 7, 8), 5)));

        assertThat(steps(Technique.CLUE_CASES, start))
                .extracting(step -> step.conclusions().cells())
                .containsExactly(CellSet.of(0), CellSet.of(1));
        assertThat(lost(steps(Technique.CLUE_CASES, start).get(0), 0)).isEqualTo(DigitSet.of(4, 6));
    }

    @Test
    void aSingleThatNeedsAKnightsMoveSaysSo() {
        Position start = grid(".12......" + "345......" + "67......." + "....9", Clue.of(Rules.ANTI_KNIGHT));

        assertThat(said(Technique.HIDDEN_SINGLE, start))
                .anyMatch(text -> text.startsWith("Cells a knight's move apart")
                        && text.contains("the 9 goes in row 1, column 1"));
    }

    private static Clue path(Rule rule, Integer... cells) {
        return new Clue(rule, List.of(cells), List.of());
    }

    private static Position grid(String digits, Clue... clues) {
        return Position.start(new Puzzle(
                Geometry.classic(9).plus(List.of(clues)),
                Grid.of(9, cell -> cell < digits.length() ? Math.max(0, digits.charAt(cell) - '0') : 0)));
    }

    private static List<Step> steps(Technique technique, Position position) {
        return SudokuSolver.steps(position, technique, Budget.standard());
    }

    private static Step only(Technique technique, Position position) {
        assertThat(steps(technique, position)).hasSize(1);
        return steps(technique, position).get(0);
    }

    private static List<String> said(Technique technique, Position position) {
        return steps(technique, position).stream()
                .map(step -> English.WORDING.paragraph(step.explain(position).messages()))
                .toList();
    }

    private static DigitSet lost(Step step, int cell) {
        return DigitSet.of(step.conclusions().removals().stream()
                .filter(gone -> gone.cell() == cell)
                .mapToInt(Candidate::digit)
                .toArray());
    }
}
