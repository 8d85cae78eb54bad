package sudoku.computationlogic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.formats.FormatException;
import sudoku.formats.PuzzleReader;
import sudoku.problemdomain.game.SudokuGame;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Conclusions;
import sudoku.problemdomain.grid.Coordinates;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.grid.Puzzle;
import sudoku.problemdomain.reasoning.Approach;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Level;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.RatedPuzzle;
import sudoku.problemdomain.reasoning.SolutionPath;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.rules.Cage;
import sudoku.problemdomain.rules.GridKind;
import sudoku.problemdomain.rules.Variant;
import sudoku.problemdomain.text.Role;
import sudoku.testing.Aids;
import sudoku.testing.ChainChecker;
import sudoku.testing.English;
import sudoku.testing.Puzzles;

class StepsTest {
    private static final Set<Technique> CHAINS = Set.of(
            Technique.SKYSCRAPER,
            Technique.TWO_STRING_KITE,
            Technique.EMPTY_RECTANGLE,
            Technique.TURBOT_FISH,
            Technique.X_CHAIN,
            Technique.XY_CHAIN,
            Technique.AIC,
            Technique.GROUPED_AIC);

    /** Positions in which no single is left, with their solutions. */
    private static final Map<Variant, List<Map.Entry<Position, Grid>>> STUCK = new EnumMap<>(Variant.class);

    @ParameterizedTest
    @MethodSource("sudoku.computationlogic.GameGeneratorTest#kinds")
    void everyStepMakesProgressAgreesWithTheSolutionAndCanBeSaid(GridKind kind, Level level) {
        RatedPuzzle made =
                GameGenerator.generate(kind, level, 7, Budget.standard()).orElseThrow();
        SolutionPath path = SudokuSolver.path(Position.start(made.puzzle()), Budget.standard());
        List<Position> positions = path.positions();

        for (int index = 0; index < path.steps().size(); index++) {
            assertSound(
                    path.steps().get(index),
                    positions.get(index),
                    made.solution().orElseThrow());
        }
        assertThat(made.solution()).contains(positions.get(positions.size() - 1).digits());
    }

    @ParameterizedTest
    @EnumSource(
            value = Technique.class,
            mode = EnumSource.Mode.MATCH_NONE,
            names = {"FULL_HOUSE", ".*_SINGLE", "NESTED_FORCING_CHAIN", "CLUE_.*"})
    void eachTechniqueFiresAndIsSoundInEveryVariant(Technique technique) {
        int seen = 0;
        for (Variant variant : List.of(Variant.CLASSIC, Variant.DIAGONAL, Variant.JIGSAW, Variant.KILLER)) {
            int inVariant = 0;
            for (Map.Entry<Position, Grid> stuck : STUCK.computeIfAbsent(variant, StepsTest::stuckPositions)) {
                for (Step step : inVariant < 25
                        ? SudokuSolver.steps(stuck.getKey(), technique, Budget.standard())
                        : List.<Step>of()) {
                    assertThat(step.technique()).isEqualTo(technique);
                    assertSound(step, stuck.getKey(), stuck.getValue());
                    inVariant++;
                }
            }
            seen += inVariant;
        }
        assertThat(seen).isPositive();
        assertThat(English.WORDING.text(technique.title()) + English.WORDING.text(technique.idea(Geometry.classic(9))))
                .isNotBlank();
    }

    @Test
    void nestedProofsFinishAPuzzleThatNothingElseDoes() {
        SudokuGame game =
                Puzzles.game(PuzzleBank.puzzles(Technique.NESTED_FORCING_CHAIN).get(0));
        SolutionPath path = SudokuSolver.path(Position.start(game.puzzle()), Budget.standard());
        List<Position> positions = path.positions();

        assertThat(path.solved()).isTrue();
        assertThat(path.steps()).extracting(Step::technique).contains(Technique.NESTED_FORCING_CHAIN);
        IntStream.range(0, path.steps().size())
                .forEach(index -> assertSound(path.steps().get(index), positions.get(index), Puzzles.solution(game)));
    }

    @Test
    void aRectangleThatACageHoldsFastIsNoPattern() {
        Position open = stuckPositions(Variant.CLASSIC).stream()
                .map(Map.Entry::getKey)
                .filter(position -> SudokuSolver.steps(position, Technique.UNIQUE_RECTANGLE, Budget.standard())
                                .size()
                        == 1)
                .findFirst()
                .orElseThrow();
        int corner = ((Mark.OnCell) SudokuSolver.steps(open, Technique.UNIQUE_RECTANGLE, Budget.standard())
                        .get(0)
                        .explain(open)
                        .glance()
                        .marks()
                        .get(0))
                .cell();
        Grid solution =
                SudokuSolver.solve(open, Budget.standard()).anySolution().orElseThrow();
        int filled = open.geometry().peers(corner).and(open.digits().filled()).first();
        Geometry caged = open.geometry()
                .plus(List.of(
                        new Cage(CellSet.of(corner, filled), solution.get(corner) + solution.get(filled)).clue()));

        assertThat(SudokuSolver.steps(
                        new Position(new Puzzle(caged, open.puzzle().givens()), open.digits(), open.removed()),
                        Technique.UNIQUE_RECTANGLE,
                        Budget.standard()))
                .isEmpty();
    }

    @Test
    void withSeveralSolutionsNoStepPicksOne() {
        for (long seed = 0; seed < 20; seed++) {
            Puzzle unique = GameGenerator.generate(GridKind.USUAL, Level.EXPERT, seed, Budget.standard())
                    .orElseThrow()
                    .puzzle();
            Puzzle open = unique.withGivens(
                    unique.givens().with(unique.givens().filled().first(), 0));
            Position end = SudokuSolver.path(Position.start(open), Budget.standard()).positions().stream()
                    .reduce((before, after) -> after)
                    .orElseThrow();

            assertThat(SudokuSolver.list(open, 5000, Budget.standard()).orElseThrow())
                    .allMatch(grid ->
                            end.digits().differences(grid).equals(end.digits().cellsWith(0))
                                    && end.removed().stream().noneMatch(gone -> grid.get(gone.cell()) == gone.digit()));
        }
    }

    @Test
    void ofEqualStepsTheNearestIsOffered() {
        Position position = Position.start(Puzzles.of(".234" + "3412" + "2143" + "432."));

        assertThat(first(position, 1).conclusions().cells()).containsExactly(0);
        assertThat(first(position, 14).conclusions().cells()).containsExactly(15);
    }

    @Test
    void aStepIsSaidInPlainWords() {
        Position position = Position.start(Puzzles.of("12.4" + ".".repeat(12)));

        assertThat(English.WORDING.paragraph(
                        first(position, 0).explain(position).messages()))
                .isEqualTo(
                        "Row 1 has one empty cell left, and only the 3 is missing. So the 3 goes in row 1, column 3.");
    }

    private static Step first(Position position, int near) {
        return SudokuSolver.route(position, Approach.USUAL.lookingAt(near), Budget.standard())
                .orElseThrow()
                .first();
    }

    private static List<Map.Entry<Position, Grid>> stuckPositions(Variant variant) {
        List<Map.Entry<Position, Grid>> found = new ArrayList<>();
        GridKind kind = new GridKind(variant, 9);
        for (long seed = 0; seed < (variant == Variant.CLASSIC ? 120 : 4); seed++) {
            RatedPuzzle made = GameGenerator.generate(
                            kind,
                            GameGenerator.levels(kind).contains(Level.MASTER) ? Level.MASTER : Level.HARD,
                            seed,
                            Budget.standard())
                    .orElseThrow();
            SolutionPath path = SudokuSolver.ratingPath(Position.start(made.puzzle()), Budget.standard());
            List<Position> positions = path.positions();
            IntStream.range(0, path.steps().size())
                    .filter(index -> path.steps().get(index).rating().tenths() > 23)
                    .forEach(index -> found.add(
                            Map.entry(positions.get(index), made.solution().orElseThrow())));
        }
        return found;
    }

    private static void assertSound(Step step, Position position, Grid solution) {
        assertSound(step, position, solution, true);
    }

    static void assertSound(Step step, Position position, Grid solution, boolean told) {
        Conclusions conclusions = step.conclusions();
        assertThat(conclusions.cells()).isNotEmpty();
        assertThat(conclusions.placements())
                .allMatch(placed -> solution.get(placed.cell()) == placed.digit()
                        && position.digits().get(placed.cell()) == 0);
        assertThat(conclusions.removals())
                .allMatch(gone -> solution.get(gone.cell()) != gone.digit()
                        && position.candidates(gone.cell()).contains(gone.digit()));
        if (!told) {
            return;
        }
        Explanation explanation = step.explain(position);
        assertThat(English.WORDING.text(explanation.glance().message()) + " "
                        + English.WORDING.paragraph(explanation.messages()))
                .matches("[A-Z][^{}]+\\.")
                .doesNotContain("  ");
        // A remote pair's lines join cells, and stand for both of their digits.
        ChainChecker.assertLinksHold(explanation, position, step.technique() != Technique.REMOTE_PAIR);
        ChainChecker.assertDrawnAsTheLegendSays(explanation);
        if (CHAINS.contains(step.technique())) {
            ChainChecker.assertChainHolds(step, position);
        }
    }

    @Test
    void inAJigsawAFinCanBeWiderThanABox() throws FormatException {
        String id =
                "9j:b4b9e3c6a1a3a4_1_8b9za9b8_3_4a6a2a6c5e7b3b,cac__ba_bcaf_bc_aaaaaaab_abcecacba_ca___a_b__d__c___abbaeac";
        Position start =
                PuzzleReader.ofText(id, Aids.USUAL).next().orElseThrow().position();
        int widestFin = 0;
        for (Position position :
                SudokuSolver.ratingPath(start, Budget.standard()).positions()) {
            for (Step step : SudokuSolver.steps(position, Technique.FINNED_X_WING, Budget.standard())) {
                List<Coordinates> fins = step.explain(position).marks().stream()
                        .filter(mark -> mark instanceof Mark.OnCandidate && mark.role() == Role.THIRD)
                        .map(mark -> start.geometry()
                                .coordinates(
                                        ((Mark.OnCandidate) mark).candidate().cell()))
                        .toList();
                widestFin = (int) Math.max(
                        widestFin,
                        Math.max(
                                fins.stream().map(Coordinates::row).distinct().count(),
                                fins.stream()
                                        .map(Coordinates::column)
                                        .distinct()
                                        .count()));
            }
        }

        assertThat(widestFin).isGreaterThan(3);
    }

    @Test
    void eachCaseOfAForcingChainHasItsOwnColor() {
        Position start =
                Position.start(PuzzleBank.puzzles(Technique.CELL_FORCING_CHAIN).get(0));
        SolutionPath path = SudokuSolver.ratingPath(start, Budget.standard());
        int index = path.steps().stream().map(Step::technique).toList().indexOf(Technique.CELL_FORCING_CHAIN);
        Explanation explanation =
                path.steps().get(index).explain(path.positions().get(index));
        assertThat(explanation.marks(Mark.Link.class).stream().map(Mark::role).distinct())
                .hasSize((int) explanation.messages().stream()
                        .filter(message -> message.key().equals("forcing.case"))
                        .count());
    }

    @Test
    void theRuleOf45ShowsItsArithmetic() {
        Geometry geometry = Geometry.classic(4)
                .plus(Stream.of(
                                new Cage(CellSet.of(0, 1), 3),
                                new Cage(CellSet.of(2, 6), 4),
                                new Cage(CellSet.of(3), 4))
                        .map(Cage::clue)
                        .toList());
        Position position = Position.start(Puzzles.blank(geometry));
        assertThat(SudokuSolver.steps(position, Technique.INNIES_AND_OUTIES, Budget.standard()))
                .extracting(
                        step -> English.WORDING.paragraph(step.explain(position).messages()))
                .contains(
                        "Row 1 holds 1 to 4, so it adds up to 10. The cages that lie wholly inside make 3 + 4 = 7. That leaves 10 − 7 = 3 for row 1, column 3. So the 3 goes in row 1, column 3.");
    }
}
