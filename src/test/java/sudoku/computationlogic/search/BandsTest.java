package sudoku.computationlogic.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.testing.Puzzles;

class BandsTest {
    @Test
    void theTunedSearchFindsWhatThePlainOneDoes() {
        SplittableRandom random = new SplittableRandom(9);
        Geometry geometry = Geometry.classic(9);
        Set<Integer> counts = new HashSet<>();
        for (int round = 0; round < 3000; round++) {
            Grid full = Puzzles.full(geometry, random);
            double kept = random.nextDouble(0.33, 1);
            Grid givens = Grid.of(9, cell -> random.nextDouble() < kept ? full.get(cell) : 0);
            givens = round % 3 == 0 ? givens.with(random.nextInt(81), random.nextInt(1, 10)) : givens;
            Position position = new Position(
                    new Puzzle(geometry, givens),
                    givens,
                    round % 5 == 0 ? List.of(new Candidate(random.nextInt(81), random.nextInt(1, 10))) : List.of());
            List<Grid> plain = new ArrayList<>();
            Search.plainly(position, 50, Budget.standard(), plain::add);

            List<Grid> tuned = Bands.solutions(position, 50, Long.MAX_VALUE, null, guessed -> {})
                    .orElseThrow();

            assertThat(tuned)
                    .as("%s", givens)
                    .hasSameSizeAs(plain)
                    .doesNotHaveDuplicates()
                    .allMatch(position.puzzle()::isSolvedBy);
            counts.add(tuned.size());
        }
        assertThat(counts).contains(0, 1, 2, 50);
    }
}
