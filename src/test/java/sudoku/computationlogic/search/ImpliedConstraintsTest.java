package sudoku.computationlogic.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.computationlogic.GameGenerator;
import sudoku.problemdomain.grid.Constraint;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;

class ImpliedConstraintsTest {
    @ParameterizedTest
    @EnumSource(names = {"JIGSAW", "KILLER"})
    void noneTakesADigitOfASolution(Variant variant) {
        SplittableRandom random = new SplittableRandom(1);
        int narrowed = 0;
        for (int round = 0; round < 10; round++) {
            RatedPuzzle made = GameGenerator.generate(
                            new GridKind(variant, round % 2 == 0 ? 6 : 9), Level.EASY, round, Budget.standard())
                    .orElseThrow();
            Grid solution = made.solution().orElseThrow();
            int all = made.puzzle().geometry().allDigits().bits();
            List<Constraint> implied = ImpliedConstraints.of(made.puzzle().geometry());
            for (int trial = 0; trial < 50; trial++) {
                int[] options = Arrays.stream(solution.toArray())
                        .map(digit -> DigitSet.bit(digit) | (random.nextBoolean() ? 0 : random.nextInt() & all))
                        .toArray();
                for (Constraint constraint : implied) {
                    int[] supported = constraint.support(options);
                    for (int slot = 0; slot < supported.length; slot++) {
                        int cell = constraint.cells().get(slot);
                        assertThat(supported[slot] & DigitSet.bit(solution.get(cell)))
                                .isNotZero();
                        narrowed += supported[slot] == options[cell] ? 0 : 1;
                    }
                }
            }
        }
        assertThat(narrowed).isGreaterThan(1000);
    }
}
