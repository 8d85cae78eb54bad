package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.GameGenerator;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.problemdomain.rules.GridKind;
import sudoku.testing.Puzzles;

class TypoFinderTest {
    private final Puzzle hard = Puzzles.of(Puzzles.HARD);

    @Test
    void theChangedGivenIsAlwaysListedAndMostlyFirst() {
        SplittableRandom random = new SplittableRandom(1);
        int first = 0;
        for (int round = 0; round < 200; round++) {
            Puzzle puzzle = GameGenerator.generate(GridKind.USUAL, Level.values()[round % 3], round, Budget.standard())
                    .orElseThrow()
                    .puzzle();
            Puzzle typo = Stream.generate(() -> mistyped(puzzle, random))
                    .filter(changed -> SudokuSolver.solve(changed, Budget.standard()) instanceof Verdict.None)
                    .findFirst()
                    .orElseThrow();
            int changed = typo.givens().differences(puzzle.givens()).first();

            Diagnosis diagnosis = diagnose(typo);
            List<Suspect> suspects = diagnosis.suspects();

            assertThat(suspects).extracting(Suspect::cell).contains(changed);
            assertThat(diagnosis.corrections())
                    .isNotEmpty()
                    .allMatch(correction ->
                            SudokuSolver.solve(typo.withGivens(correction.mend(typo.givens())), Budget.standard())
                                    instanceof Verdict.Unique);
            diagnosis
                    .sole()
                    .ifPresent(sole -> assertThat(sole.mend(typo.givens())).isEqualTo(puzzle.givens()));
            first += suspects.get(0).cell() == changed ? 1 : 0;
        }
        assertThat(first).isGreaterThan(120);
    }

    @Test
    void aGivenThatSlippedIntoTheNextCellIsMovedBack() {
        Puzzle slipped = hard.withGivens(hard.givens().with(5, 0).with(4, 5));

        assertThat(diagnose(slipped).corrections().get(0).mend(slipped.givens()))
                .isEqualTo(hard.givens());
    }

    @Test
    void withTwoTyposTheGivensThatContradictEachOtherAreNamed() {
        assertThat(diagnose(Puzzles.of("11.." + "...." + "...." + "..22")).suspects())
                .containsExactly(new Suspect(14, List.of()), new Suspect(15, List.of()));
    }

    @Test
    void anInnocentGivenIsNeverTheOnlyOneAccused() {
        Puzzle twoTypos =
                Puzzles.of("...3...276.2....43......1.8..453...1.5..2..9.9...846..8.3......17....4.556...7...");

        assertThat(diagnose(twoTypos).suspects()).extracting(Suspect::cell).containsAnyOf(51, 54);
    }

    @Test
    void aDroppedGivenIsPointedOutAmongTheUnsettledCells() {
        Puzzle dropped = hard.withGivens(hard.givens().with(9, 0));
        List<Grid> solutions = SudokuSolver.list(dropped, TypoFinder.MOST_SOLUTIONS, Budget.standard())
                .orElseThrow();

        Ambiguity open = TypoFinder.ambiguity(dropped, solutions, Budget.standard());

        assertThat(open.likelyDropped()).containsExactly(9);
        assertThat(open.settling()).containsExactly(9);
        assertThat(dropped.geometry().allCells())
                .allMatch(cell -> open.unsettled().contains(cell)
                        == solutions.stream()
                                .anyMatch(grid ->
                                        grid.get(cell) != solutions.get(0).get(cell)));
    }

    @Test
    void symmetryAloneDoesNotShowThatADigitCanSettleAPuzzle() {
        Ambiguity open = ambiguity(
                Puzzles.of(".12...34.5..4.1..66...2...71.......98...5...3.3.....2...4...9.....7.8.......9...."),
                Budget.standard());

        assertThat(open.likelyDropped()).isNotEmpty();
        assertThat(open.settling()).isEmpty();
    }

    @Test
    void aCellIsSaidToSettleAPuzzleOnlyIfSomeDigitThereDoes() {
        int amongVeryMany = 0;
        for (int seed = 0; seed < 12 || (amongVeryMany == 0 && seed < 100); seed++) {
            Puzzle whole = GameGenerator.generate(GridKind.USUAL, Level.HARD, seed, Budget.standard())
                    .orElseThrow()
                    .puzzle();
            for (int dropped : whole.givens().filled()) {
                Puzzle puzzle = whole.withGivens(whole.givens().with(dropped, 0));
                int count = solutions(puzzle).size();
                for (int cell : count > 1 ? ambiguity(puzzle, Budget.standard()).settling() : CellSet.NONE) {
                    assertThat(puzzle.geometry().allDigits())
                            .anyMatch(digit -> Puzzles.isUnique(
                                    puzzle.withGivens(puzzle.givens().with(cell, digit))));
                    amongVeryMany += count == TypoFinder.MOST_SOLUTIONS ? 1 : 0;
                }
            }
        }
        assertThat(amongVeryMany).isPositive();
    }

    @Test
    void aCellThatTheSearchGaveUpOnIsNotSaidToDiffer() {
        Puzzle blank = Puzzles.blank(Geometry.classic(9));

        Ambiguity open = ambiguity(blank, Budget.of(0, () -> false));

        assertThat(open.unsettled()).hasSize(81);
        assertThat(open.differing())
                .allMatch(cell -> solutions(blank).stream()
                                .map(grid -> grid.get(cell))
                                .distinct()
                                .count()
                        > 1);
    }

    private static Ambiguity ambiguity(Puzzle puzzle, Budget budget) {
        return TypoFinder.ambiguity(puzzle, solutions(puzzle), budget);
    }

    private static List<Grid> solutions(Puzzle puzzle) {
        return SudokuSolver.list(puzzle, TypoFinder.MOST_SOLUTIONS, Budget.standard())
                .orElseThrow();
    }

    @Test
    void everyCellOfTheEmptyGridIsUnsettled() {
        Puzzle blank = Puzzles.blank(Geometry.classic(9));
        List<Grid> some = SudokuSolver.list(blank, TypoFinder.MOST_SOLUTIONS, Budget.standard())
                .orElseThrow();

        assertThat(TypoFinder.ambiguity(blank, some, Budget.standard()).unsettled())
                .hasSize(81);
    }

    /** The digit repeats in no house, since one that did would have been refused as it was typed. */
    private static Puzzle mistyped(Puzzle puzzle, SplittableRandom random) {
        int[] givens = puzzle.givens().filled().toArray();
        Grid changed = puzzle.givens().with(givens[random.nextInt(givens.length)], random.nextInt(1, 10));
        return puzzle.conflicts(changed).isEmpty() ? puzzle.withGivens(changed) : puzzle;
    }

    @Test
    void everyDigitThatWouldDoIsNamed() {
        Puzzle mistyped =
                Puzzles.of("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..49");

        Diagnosis diagnosis = diagnose(mistyped);

        Suspect suspect = diagnosis.suspects().get(0);
        assertThat(suspect.corrections())
                .contains(new Correction.Retype(suspect.cell(), 1), new Correction.Retype(suspect.cell(), 7));
        assertThat(diagnosis.sole()).isEmpty();
    }

    @Test
    void aCorrectionIsNotTheSoleOneIfTheSearchForOthersWasCutShort() {
        Puzzle slipped = hard.withGivens(hard.givens().with(5, 0).with(4, 5));
        Budget whole = Budget.standard();
        assertThat(TypoFinder.diagnose(slipped, whole).exhaustive()).isTrue();

        Diagnosis partial = TypoFinder.diagnose(slipped, Budget.of(whole.spent() * 3 / 4, () -> false));

        assertThat(partial.corrections()).isNotEmpty();
        assertThat(partial.exhaustive()).isFalse();
        assertThat(partial.sole()).isEmpty();
    }

    private static Diagnosis diagnose(Puzzle puzzle) {
        return TypoFinder.diagnose(puzzle, Budget.standard());
    }
}
