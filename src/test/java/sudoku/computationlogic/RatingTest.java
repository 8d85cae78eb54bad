package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.computationlogic.techniques.Catalogue;
import sudoku.computationlogic.techniques.Worksheet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Goal;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Rating;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.testing.Puzzles;

/** Which side of the line between expert and master the short chains fall on. The puzzles are from our generator. */
class RatingTest {
    private static final String W_WING =
            "9.46.27.....34.........16..8...3.4..5.19.43.2..2.6...5..34.........13.....57.61.8";
    private static final String W_WING_NEAR_A_BUG =
            ".7...86..6.....87..187.......9..54.7.3.4.2.9.4.19..2.......413..67.....2..31...8.";

    @Test
    void aWWingIsTheEasiestOfTheMastersChains() {
        assertThat(rate(W_WING)).isEqualTo(new Rating(Technique.W_WING, Level.MASTER.floor()));
    }

    @ParameterizedTest
    @ValueSource(strings = {W_WING, W_WING_NEAR_A_BUG})
    void aHintPrefersAWWingToALongerChain(String line) {
        Position position = beforeTheHardestStep(line);

        assertThat(SudokuSolver.steps(position, Technique.XY_CHAIN, Budget.standard()))
                .isNotEmpty();
        assertThat(SudokuSolver.route(position, Approach.USUAL, Budget.standard())
                        .orElseThrow()
                        .steps())
                .extracting(Step::technique)
                .contains(Technique.W_WING)
                .doesNotContain(Technique.XY_CHAIN, Technique.AIC);
    }

    @ParameterizedTest(name = "type {0}, {1}")
    @CsvSource({
        "1, W_WING,   57, ..83....55....6...96.87.....2.....43.9.....2.45.....8.....48.16...1....42....79..",
        "2, W_WING,   57, " + W_WING_NEAR_A_BUG,
        "2, XY_CHAIN, 59, 24.8.......1.......57....243.2.87..6....3....6..51.2.713....85.......4.......5.79",
        "3, XY_CHAIN, 60, .18...4.6....8.7...7.5..89.2.19........2.5........82.3.64..2.8...7.5....3.2...64.",
        "4, W_WING,   57, .253......7...8..53...94....1.....827.4...1.323.....7....92...19..6...4......729.",
        "4, XY_CHAIN, 60, .35.8..414....3.5.....2.6...975...2...........4...638...4.6.....8.3....256..1.49."
    })
    void aChainThatABugWouldSpareIsRatedAsOne(int type, Technique technique, int tenths, String line) {
        assertThat(rate(line)).isEqualTo(new Rating(technique, tenths));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "no BUG,              3...47.1.5......37....9.8.5.6......8...7.9...8......7.7.3.6....42......3.5.82...1",
        "scattered extras,    5.....6..8..4...51..4.5..97.1...2..4.46.8.51.3..5...6.95..7.4..67...8..5..8.....6",
        "no subset with them, .5..28....8......43.251....8.5.3.42...........16.5.3.8....921.52......6....67..9."
    })
    void whereNoBugRemovesAnythingAChainStaysAMasters(String reason, String line) {
        assertThat(rate(line).level()).isEqualTo(Level.MASTER);
    }

    @Test
    void aBugSparesNothingUnlessThereIsOnlyOneSolution() {
        Worksheet unproved = new Worksheet(beforeTheHardestStep(W_WING_NEAR_A_BUG), () -> false, Budget.standard());

        assertThat(Catalogue.first(unproved, Goal.ANY).map(Step::rating)).contains(rate(W_WING));
    }

    private static Rating rate(String line) {
        return SudokuSolver.rate(Puzzles.of(line), Budget.standard()).orElseThrow();
    }

    private static Position beforeTheHardestStep(String line) {
        SolutionPath path = SudokuSolver.ratingPath(Position.start(Puzzles.of(line)), Budget.standard());
        List<Step> steps = path.steps();
        Step hardest = steps.stream()
                .max(Comparator.comparingInt(step -> step.rating().tenths()))
                .orElseThrow();
        return path.positions().get(steps.indexOf(hardest));
    }
}
