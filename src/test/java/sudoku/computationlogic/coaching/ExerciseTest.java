package sudoku.computationlogic.coaching;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.testing.ChainChecker;
import sudoku.testing.English;

/** How answers are judged. */
class ExerciseTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void whateverLinksForceIsRightAndIsExplainedByTheLinksThatLeadThere(long seed) {
        LinkExercise exercise = (LinkExercise)
                Teacher.drill(Topic.LINKS, seed, Budget.standard()).orElseThrow();
        Position position = exercise.position();
        Claim start = exercise.chain().get(0);
        CellSet places = position.geometry()
                .allCells()
                .filter(cell -> position.candidates(cell).contains(start.digit()));
        CellSet near = partners(position.geometry(), places, start.cells());
        CellSet denied = places.minus(start.cells())
                .filter(cell -> position.geometry().peers(cell).intersects(near));
        CellSet forced = near.or(partners(position.geometry(), places, denied.minus(near)))
                .minus(start.cells());

        assertThat(forced.minus(near)).isNotEmpty();
        for (int cell : places) {
            Judgement judgement = exercise.judge(List.of(new Candidate(cell, start.digit())), Budget.standard());
            Explanation told = new Explanation(exercise.question(), judgement.frames());
            if (forced.contains(cell) || judgement.kind() == Judgement.Kind.RIGHT) {
                ChainChecker.assertLinksHold(told, position, true);
                assertThat(told.marks(Mark.Link.class))
                        .anyMatch(link ->
                                link.kind().makesTrue() && link.to().cells().contains(cell))
                        .first()
                        .extracting(Mark.Link::from)
                        .isEqualTo(start);
            } else {
                assertThat(English.WORDING.paragraph(told.messages())).doesNotContain("forced");
            }
        }
    }

    /** The other places of the houses that have two, one of them among some cells. */
    private static CellSet partners(Geometry geometry, CellSet places, CellSet cells) {
        return places.filter(cell -> geometry.houses().stream()
                .map(house -> house.cells().and(places))
                .anyMatch(two -> two.size() == 2
                        && two.contains(cell)
                        && two.without(cell).intersects(cells)));
    }

    @ParameterizedTest
    @EnumSource(names = {"POINTING", "CLAIMING", "NAKED_PAIR", "HIDDEN_PAIR", "X_WING", "XY_WING", "CAGE_POINTING"})
    void aWrongStrikeIsToldWhatItWouldTake(Technique technique) {
        StepExercise exercise =
                (StepExercise) Teacher.example(technique, Budget.standard()).orElseThrow();
        Candidate right = exercise.step().conclusions().removals().get(0);

        for (int cell : exercise.position().digits().cellsWith(0)) {
            Candidate wrong = new Candidate(cell, exercise.solution().get(cell));
            Judgement judgement = exercise.judge(List.of(right, wrong), Budget.standard());

            assertThat(judgement.faults()).containsExactly(wrong);
            assertThat(English.WORDING.text(judgement.frames().get(1).message()))
                    .startsWith("To remove it")
                    .contains(" " + wrong.digit() + " ");
        }
    }
}
