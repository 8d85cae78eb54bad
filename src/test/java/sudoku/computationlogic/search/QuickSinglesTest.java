package sudoku.computationlogic.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.testing.Puzzles;

class QuickSinglesTest {
    @Test
    void itFinishesJustThePuzzlesThatTheFindersOfSinglesDo() {
        SplittableRandom random = new SplittableRandom(4);
        Geometry geometry = Geometry.classic(9);
        Goal singles = Goal.upTo(
                Integer.MAX_VALUE, Set.of(Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE));
        Set<Boolean> answers = new HashSet<>();
        for (int round = 0; round < 500; round++) {
            Grid full = Puzzles.full(geometry, random);
            Grid givens = Grid.of(9, cell -> random.nextDouble() < 0.45 ? full.get(cell) : 0);
            Worksheet sheet =
                    new Worksheet(Position.start(new Puzzle(geometry, givens)), () -> false, Budget.standard());
            for (Optional<Step> step = Catalogue.first(sheet, singles);
                    step.isPresent();
                    step = Catalogue.first(sheet, singles)) {
                sheet.apply(step.get().conclusions());
            }

            assertThat(QuickSingles.finish(givens)).as("%s", givens).isEqualTo(sheet.isFull());
            answers.add(sheet.isFull());
        }
        assertThat(answers).hasSize(2);
    }
}
