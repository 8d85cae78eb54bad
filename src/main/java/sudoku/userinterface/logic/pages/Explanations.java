package sudoku.userinterface.logic.pages;

import java.util.List;
import java.util.stream.Stream;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Notation;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Fits an explanation onto one page. */
public final class Explanations {
    /** With more frames than this, their links together are a tangle. */
    private static final int LONGEST = 16;

    /** With more frames than this, it helps to take them one at a time. */
    private static final int BRIEF = 4;

    private Explanations() {}

    /** All of it or, if it is very long, how it begins and ends. */
    public static Explanation abridged(Explanation whole) {
        return abridged(whole, Frame.of("walk.abridged"));
    }

    /** The same, for a card that has a button to go through it step by step. */
    public static Explanation abridgedForWalking(Explanation whole) {
        return abridged(whole, Frame.of("walk.abridged.offered"));
    }

    private static Explanation abridged(Explanation whole, Frame gap) {
        List<Frame> frames = whole.frames();
        int count = frames.size();
        return count <= LONGEST
                ? whole
                : Explanation.of(
                        whole.glance(),
                        frames.get(0),
                        gap,
                        unjoined(frames.get(count - 2)),
                        unjoined(frames.get(count - 1)));
    }

    /** A frame without what is supposed true or false, since the arrows that lead there are left out. Its result's cells are outlined. */
    private static Frame unjoined(Frame frame) {
        return new Frame(
                frame.message(),
                frame.marks().stream()
                        .flatMap(mark -> {
                            if (mark instanceof Mark.Link link) {
                                return link.to().cells().stream()
                                        .filter(any -> link.kind() == Mark.Link.Kind.STRONG)
                                        .<Mark>mapToObj(cell -> new Mark.OnCell(cell, link.role()));
                            }
                            boolean supposed = (mark instanceof Mark.OnCandidate || mark instanceof Mark.Group)
                                    && mark.role() != Role.REMOVE
                                    && mark.role() != Role.PLACE;
                            return supposed ? Stream.<Mark>empty() : Stream.of(mark);
                        })
                        .toList());
    }

    public static boolean isWorthWalking(Explanation explanation) {
        return explanation.frames().size() > BRIEF
                || explanation.marks().stream().anyMatch(Mark.Link.class::isInstance);
    }

    /** How to read what an explanation draws. */
    public static List<Message> legend(List<Mark> marks) {
        if (marks.stream().noneMatch(mark -> mark instanceof Mark.OnCandidate on && on.denied())) {
            return List.of();
        }
        return Stream.concat(
                        Stream.of("legend.digits"),
                        marks.stream()
                                .flatMap(mark -> mark instanceof Mark.Link link
                                        ? Stream.of(link.kind().makesTrue() ? "legend.solid" : "legend.dashed")
                                        : mark instanceof Mark.Group ? Stream.of("legend.together") : Stream.empty())
                                .distinct()
                                .sorted())
                .map(key -> (Term) Message.of(key))
                .reduce((some, more) -> Message.of("sentences", some, more))
                .map(Message.class::cast)
                .stream()
                .toList();
    }

    /** A step's legend and, for a player who reads it, its chains in Eureka notation. */
    public static List<Message> asides(Step step, Position position, List<Mark> marks, Notation notation) {
        return notation == Notation.EUREKA && !step.evidence().chains(position).isEmpty()
                ? Eureka.lines(step, position).stream()
                        .map(line -> Message.of("verbatim", Term.text(line)))
                        .toList()
                : legend(marks);
    }
}
