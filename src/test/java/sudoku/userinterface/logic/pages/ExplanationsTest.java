package sudoku.userinterface.logic.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.computationlogic.SudokuSolver;
import sudoku.computationlogic.coaching.StepExercise;
import sudoku.computationlogic.coaching.Teacher;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Technique;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;
import sudoku.testing.English;

class ExplanationsTest {
    @ParameterizedTest
    @EnumSource(
            names = {
                "XY_CHAIN",
                "AIC",
                "GROUPED_AIC",
                "CELL_FORCING_CHAIN",
                "HOUSE_FORCING_CHAIN",
                "DYNAMIC_FORCING_CHAIN"
            })
    void whatIsDrawnAsTrueOrFalseIsSupposedOrHasAnArrowFromItsCause(Technique technique) {
        assertThat(explanations(technique)).isNotEmpty().allSatisfy(ExplanationsTest::assertJoined);
    }

    @Test
    void anAbridgedReasonDrawsNoLooseEndsAndSaysWhereTheRestIs() {
        List<Explanation> cut = explanations(Technique.DYNAMIC_FORCING_CHAIN).stream()
                .filter(whole -> !Explanations.abridged(whole).equals(whole))
                .toList();

        assertThat(cut).isNotEmpty().allSatisfy(whole -> {
            assertJoined(whole);
            assertThat(English.WORDING.paragraph(
                            Explanations.abridgedForWalking(whole).messages()))
                    .contains("Step by step has the whole reason");
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"GROUPED_AIC", "EMPTY_RECTANGLE"})
    void aGroupIsABandAndNotSeveralTrueDigits(Technique technique) {
        List<Explanation> all = explanations(technique);

        assertThat(all).anyMatch(each -> !each.marks(Mark.Group.class).isEmpty());
        assertThat(all).flatExtracting(Explanation::frames).allSatisfy(frame -> {
            Explanation alone = Explanation.of(frame, frame);
            assertThat(alone.marks(Mark.OnCandidate.class))
                    .filteredOn(dot -> dot.role() == Role.BASE && !dot.denied())
                    .hasSizeLessThan(2);
            assertThat(alone.marks(Mark.Link.class))
                    .filteredOn(
                            link -> link.kind().makesTrue() && link.to().cells().size() > 1)
                    .allMatch(link -> frame.marks().contains(new Mark.Group(link.to(), Role.BASE)));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"XY_CHAIN", "AIC", "DYNAMIC_FORCING_CHAIN"})
    void aFirstLookThatNamesACandidateDrawsIt(Technique technique) {
        assertThat(explanations(technique))
                .extracting(Explanation::glance)
                .isNotEmpty()
                .allSatisfy(glance -> {
                    int digit = ((Term.Digits) glance.message().terms().get(0))
                            .digits()
                            .iterator()
                            .nextInt();
                    assertThat(Explanation.of(glance, glance).marks(Mark.OnCandidate.class))
                            .extracting(Mark.OnCandidate::candidate)
                            .isEqualTo(Candidate.in(
                                    ((Term.Cells) glance.message().terms().get(1)).cells(), digit));
                });
    }

    private static void assertJoined(Explanation whole) {
        Explanation drawn = Explanations.abridged(whole);
        Set<Candidate> accounted = new HashSet<>();
        drawn.marks(Mark.Link.class).forEach(link -> accounted.addAll(link.to().candidates()));
        drawn.frames().stream()
                .filter(frame -> Set.of("net.suppose", "chain.if", "forcing.case")
                        .contains(frame.message().key()))
                .flatMap(frame -> Explanation.of(frame, frame).marks(Mark.OnCandidate.class).stream())
                .forEach(dot -> accounted.add(dot.candidate()));

        assertThat(drawn.marks(Mark.OnCandidate.class))
                .as(English.WORDING.paragraph(drawn.messages()))
                .filteredOn(dot -> dot.role() != Role.REMOVE && dot.role() != Role.PLACE)
                .allMatch(dot -> accounted.contains(dot.candidate()));
    }

    private static List<Explanation> explanations(Technique technique) {
        Position position =
                ((StepExercise) Teacher.example(technique, Budget.standard()).orElseThrow()).position();
        return SudokuSolver.steps(position, technique, Budget.standard()).stream()
                .map(step -> step.explain(position))
                .toList();
    }
}
