package sudoku.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;

/** Checks the links that an explanation draws against the rules alone. It shares no code with the finders. */
public final class ChainChecker {
    private final Position position;

    private ChainChecker(Position position) {
        this.position = position;
    }

    /** Every link must be what it is drawn as. */
    public static void assertLinksHold(Explanation explanation, Position position, boolean strongOnesToo) {
        ChainChecker checker = new ChainChecker(position);
        for (Mark.Link link : links(explanation)) {
            assertThat(
                            switch (link.kind()) {
                                case STRONG -> !strongOnesToo || checker.isStrong(link.from(), link.to());
                                case WEAK, FORCING -> checker.isWeak(link.from(), link.to());
                                case FORBIDDING ->
                                    position.geometry().constraints().stream()
                                            .anyMatch(constraint -> constraint
                                                    .cells()
                                                    .asCells()
                                                    .containsAll(link.from()
                                                            .cells()
                                                            .or(link.to().cells())));
                            })
                    .as("%s", link)
                    .isTrue();
        }
    }

    /** The links must also join up, strong and weak in turn, and each removal must be excluded by both ends of a strong stretch. */
    public static void assertChainHolds(Step step, Position position) {
        ChainChecker checker = new ChainChecker(position);
        List<Mark.Link> links = links(step.explain(position));
        List<Mark.Link> strong = links.stream()
                .filter(link -> link.kind() == Mark.Link.Kind.STRONG)
                .toList();
        List<List<Claim>> alternatives = new ArrayList<>(List.of(
                List.of(strong.get(0).from(), strong.get(strong.size() - 1).to())));
        boolean loop =
                checker.isWeak(alternatives.get(0).get(0), alternatives.get(0).get(1));
        for (int index = 1; index < strong.size(); index++) {
            assertThat(links)
                    .contains(new Mark.Link(
                            strong.get(index - 1).to(), strong.get(index).from(), Mark.Link.Kind.WEAK));
            if (loop) {
                alternatives.add(
                        List.of(strong.get(index - 1).to(), strong.get(index).from()));
            }
        }
        assertThat(step.conclusions().removals())
                .allMatch(gone -> alternatives.stream()
                        .anyMatch(ends -> ends.stream()
                                .allMatch(end -> checker.isWeak(end, Claim.of(gone.cell(), gone.digit())))));
        assertThat(step.conclusions().placements())
                .allMatch(placed ->
                        alternatives.get(0).stream().allMatch(Claim.of(placed.cell(), placed.digit())::equals));
    }

    /** Where candidates are supposed false, an arrow ends on what it makes true or false, and every inference of a proof has one. */
    public static void assertDrawnAsTheLegendSays(Explanation explanation) {
        if (explanation.marks(Mark.OnCandidate.class).stream().noneMatch(Mark.OnCandidate::denied)) {
            return;
        }
        for (Frame frame : explanation.frames()) {
            Explanation alone = Explanation.of(frame, frame);
            List<Mark.OnCandidate> dots = alone.marks(Mark.OnCandidate.class);
            for (Mark.Link link : links(alone)) {
                assertThat(dots.stream().noneMatch(dot -> link.to().candidates().contains(dot.candidate()))
                                || dots.stream()
                                        .anyMatch(dot -> link.to().candidates().contains(dot.candidate())
                                                && (dot.denied() || dot.role() == Role.REMOVE)
                                                        != link.kind().makesTrue()))
                        .as("%s", link)
                        .isTrue();
            }
            if (frame.message().key().startsWith("net.only") && dots.size() > 1) {
                assertThat(links(alone))
                        .anyMatch(link -> link.to()
                                .candidates()
                                .contains(dots.get(dots.size() - 1).candidate()));
            }
        }
    }

    private static List<Mark.Link> links(Explanation explanation) {
        return explanation.frames().stream()
                .flatMap(frame -> frame.marks().stream())
                .filter(Mark.Link.class::isInstance)
                .map(Mark.Link.class::cast)
                .toList();
    }

    private boolean isWeak(Claim one, Claim other) {
        return one.candidates().stream()
                .allMatch(first -> other.candidates().stream()
                        .allMatch(second -> first.cell() == second.cell()
                                ? first.digit() != second.digit()
                                : first.digit() == second.digit()
                                        && position.geometry()
                                                .peers(first.cell())
                                                .contains(second.cell())));
    }

    private boolean isStrong(Claim one, Claim other) {
        CellSet cells = one.cells().or(other.cells());
        if (one.digit() != other.digit()) {
            return cells.size() == 1
                    && position.candidates(cells.first()).equals(DigitSet.of(one.digit(), other.digit()));
        }
        return position.geometry().houses().stream()
                .anyMatch(house -> house.cells()
                        .filter(cell -> position.candidates(cell).contains(one.digit()))
                        .equals(cells));
    }
}
