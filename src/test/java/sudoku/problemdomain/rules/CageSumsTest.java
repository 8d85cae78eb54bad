package sudoku.problemdomain.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.testing.Puzzles;

class CageSumsTest {
    @Test
    void theCombinationsLeftAreThoseOfSomeFilling() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 2000; round++) {
            int count = random.nextInt(1, 7);
            int[] options = random.ints(count, 1, 1 << 9).toArray();
            int sum = random.nextInt(count, 7 * count);
            Set<DigitSet> combinations = new HashSet<>();
            int[] used = new int[count];
            fill(options, new int[count], 0, sum, combinations, used);
            CageSums sums = new CageSums(new Cage(CellSet.where(count, cell -> true), sum), 9);

            assertThat(sums.remaining(options)).containsExactlyInAnyOrderElementsOf(combinations);
            int[] supported = sums.support(options);
            assertThat(IntStream.range(0, count)).allMatch(slot -> (used[slot] & ~supported[slot]) == 0);
        }
    }

    /** Its last four cells have three digits between them, which trying orders finds only after 12! tries. */
    @Test
    void theLargestCageIsSeenToBeImpossible() {
        int[] options = new int[16];
        Arrays.setAll(options, cell -> cell < 12 ? 0xFFFF : 0xE000);
        CageSums sums = new CageSums(new Cage(CellSet.where(16, cell -> true), 136), 16);

        assertThat(sums.remaining(options)).isEmpty();
        assertThat(sums.support(options)).containsOnly(0);
    }

    @Test
    void aDigitThatOverrunsTheSumIsAConflictBeforeTheCageIsFull() {
        Puzzle puzzle = Puzzles.blank(Geometry.classic(9).plus(List.of(new Cage(CellSet.of(0, 1, 2), 8).clue())));

        assertThat(puzzle.conflicts(Grid.empty(9).with(1, 6))).containsExactly(1);
        assertThat(puzzle.conflicts(Grid.empty(9).with(1, 5))).isEmpty();
        assertThat(puzzle.conflicts(Grid.empty(9).with(0, 2).with(1, 2).with(2, 4)))
                .containsExactly(0, 1);
    }

    private static void fill(int[] options, int[] chosen, int slot, int missing, Set<DigitSet> found, int[] used) {
        DigitSet taken = DigitSet.of(Arrays.copyOf(chosen, slot));
        if (slot < options.length) {
            for (int digit : new DigitSet(options[slot]).minus(taken)) {
                chosen[slot] = digit;
                fill(options, chosen, slot + 1, missing - digit, found, used);
            }
        } else if (missing == 0) {
            found.add(taken);
            Arrays.setAll(used, each -> used[each] | DigitSet.bit(chosen[each]));
        }
    }
}
