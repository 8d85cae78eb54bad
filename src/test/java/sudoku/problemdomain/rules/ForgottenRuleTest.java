package sudoku.problemdomain.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.computationlogic.SudokuSolver;
import sudoku.formats.PuzzleWriter;
import sudoku.problemdomain.exchange.Format;
import sudoku.problemdomain.exchange.PortablePuzzle;
import sudoku.problemdomain.exchange.PuzzleCollection;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Clue;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Gesture;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Layout;
import sudoku.problemdomain.grid.LayoutException;
import sudoku.problemdomain.grid.Look;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.grid.Rule;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Verdict;
import sudoku.testing.Puzzles;
import sudoku.testing.Rising;
import sudoku.testing.SatOracle;

/** A rule that only its own file knows is either kept or refused by everything else, and never passed over. */
class ForgottenRuleTest {
    private final Puzzle classic = Puzzles.of(Puzzles.EASY);
    private final Grid solution = Puzzles.solution(Puzzles.game(classic));

    /** The first two cells are empty, and the clue goes against what belongs there. */
    private final Clue broken = solution.get(0) < solution.get(1) ? Rising.clue(1, 0) : Rising.clue(0, 1);

    private final Puzzle spoilt = new Puzzle(classic.geometry().plus(List.of(broken)), classic.givens());

    @Test
    void theSearchKeepsItAndAGridThatBreaksItDoesNotWin() {
        assertThat(spoilt.geometry()).isNotEqualTo(classic.geometry());
        assertThat(SudokuSolver.solve(spoilt, Budget.standard())).isEqualTo(new Verdict.None());
        assertThat(spoilt.isSolvedBy(solution)).isFalse();
        assertThat(spoilt.conflicts(solution)).containsExactly(0, 1);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void noFormatIsWrittenWithoutIt(Format format) {
        assertThat(new PuzzleWriter(format).holds(spoilt.geometry())).isFalse();
    }

    @Test
    void itsPuzzleIsNotNamedAClassicOne() {
        assertThatThrownBy(() -> GridKind.of(spoilt.geometry())).hasMessageContaining("rising-pair");
    }

    @Test
    void collectionsThatDifferOnlyInItAreTwo() {
        assertThat(collectionId(broken)).isNotEqualTo(collectionId(Rising.clue(2, 3)));
    }

    /** Such a puzzle has rectangles whose swap only the clues forbid, so uniqueness must not be argued from them. */
    @Test
    void noStepIsFalse() {
        SplittableRandom random = new SplittableRandom(1);
        int steps = 0;
        for (int round = 0; round < 40; round++) {
            Grid full = Puzzles.full(Geometry.classic(6), random);
            List<Clue> clues = random.ints(8, 0, 30)
                    .mapToObj(cell -> full.get(cell) < full.get(cell + 6)
                            ? Rising.clue(cell, cell + 6)
                            : Rising.clue(cell + 6, cell))
                    .toList();
            Puzzle puzzle = Puzzles.minimal(new Puzzle(Geometry.classic(6).plus(clues), full), random);
            for (Position position :
                    SudokuSolver.path(Position.start(puzzle), Budget.standard()).positions()) {
                for (Technique technique : List.of(
                        Technique.UNIQUE_RECTANGLE,
                        Technique.HIDDEN_RECTANGLE,
                        Technique.AVOIDABLE_RECTANGLE,
                        Technique.BUG_PLUS_ONE,
                        Technique.DYNAMIC_FORCING_CHAIN)) {
                    for (Step step : SudokuSolver.steps(position, technique, Budget.standard())) {
                        assertThat(step.conclusions().placements())
                                .allMatch(placed -> full.get(placed.cell()) == placed.digit());
                        assertThat(step.conclusions().removals())
                                .noneMatch(gone -> full.get(gone.cell()) == gone.digit());
                        steps++;
                    }
                }
            }
        }
        assertThat(steps).isGreaterThan(100);
    }

    @Test
    void theSearchKeepsMoreHousesThanAWordHasBits() {
        Geometry crowded = Geometry.classic(4).plus(List.of(Clue.of(new ManyHouses())));

        assertThat(crowded.houseCount()).isGreaterThan(Long.SIZE);
        assertThat(SudokuSolver.list(Puzzles.blank(crowded), 1000, Budget.standard())
                        .orElseThrow())
                .hasSize(SatOracle.count(Puzzles.blank(crowded), 1000))
                .hasSizeLessThan(288);
    }

    @Test
    void aCellOffTheGridIsRefusedAndNotDropped() {
        assertThatThrownBy(() -> CellSet.of(256)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Layout.usual(4).plus(List.of(Rising.clue(15, 16))))
                .isInstanceOf(LayoutException.class);
    }

    private UUID collectionId(Clue clue) {
        PuzzleCollection.Builder builder = new PuzzleCollection.Builder();
        builder.add(PortablePuzzle.of(new Puzzle(classic.geometry().plus(List.of(clue)), classic.givens())));
        return builder.build("", Instant.EPOCH).id();
    }

    /** The first row again and again, and only then a house that matters. */
    private record ManyHouses() implements Rule {
        @Override
        public String id() {
            return "many-houses";
        }

        @Override
        public Gesture gesture() {
            return Gesture.SWITCH;
        }

        @Override
        public Look look() {
            return Look.FALLING_LINE;
        }

        @Override
        public void apply(Clue clue, Geometry.Builder grid) {
            IntStream.range(0, Long.SIZE).forEach(copy -> grid.house(House.Kind.ROW, 0, CellSet.of(0, 1, 2, 3)));
            grid.house(House.Kind.DIAGONAL, 0, CellSet.of(0, 5, 10, 15));
        }
    }
}
