package sudoku.computationlogic.coaching;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.problemdomain.game.Board;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Claim;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/**
 * Asks what follows if a candidate is false, on a board that shows only its digit. One link is asked for, but whatever a
 * longer chain forces is right too.
 *
 * @param chain four candidates of one digit, joined by a strong link, a weak one and a strong one
 */
record LinkExercise(Position position, List<Claim> chain) implements Exercise {
    /** From a step that is such a chain. */
    static Exercise of(StepExercise pattern) {
        return new LinkExercise(
                pattern.position(),
                pattern.step().evidence().chains(pattern.position()).get(0).claims());
    }

    @Override
    public Lesson lesson() {
        return Topic.LINKS;
    }

    @Override
    public Picture picture() {
        return new Picture(
                position.puzzle(),
                position.digits(),
                Board.empty(position.geometry())
                        .update(
                                places(position.geometry().allCells()),
                                content -> content.withNotes(DigitSet.of(digit()))));
    }

    @Override
    public Answer answer() {
        return Answer.DIGIT;
    }

    @Override
    public Frame question() {
        return Frame.of("links.question", Term.digit(digit()), named(chain.get(0), Role.COVER))
                .denying(chain.get(0).candidates(), Role.COVER);
    }

    @Override
    public Explanation explanation() {
        return along(chain);
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        Candidate mark = marks.get(0);
        Geometry geometry = position.geometry();
        CellSet both = chain.get(0).cells().with(mark.cell());
        if (mark.digit() != digit() || both.size() == 1 || places(both).size() < 2) {
            return Judgement.wrong(Frame.of("links.elsewhere", Term.digit(digit())), mark);
        }
        Optional<List<Claim>> forcing = chainTo(mark.cell());
        if (forcing.isPresent()) {
            return Judgement.right(along(continued(forcing.get())));
        }
        List<House> shared = geometry.housesWith(both);
        Frame why = shared.isEmpty()
                ? Frame.of("links.apart")
                : Frame.of(
                        "links.crowded",
                        Term.house(geometry, shared.get(0), Role.BASE),
                        Term.digit(digit()),
                        Term.count(places(shared.get(0).cells()).size()));
        return Judgement.wrong(
                why.denying(chain.get(0).candidates(), Role.COVER).markingCells(CellSet.of(mark.cell()), Role.REMOVE),
                mark);
    }

    /** The shortest chain that makes the digit true in a cell. */
    private Optional<List<Claim>> chainTo(int cell) {
        Deque<List<Claim>> open = new ArrayDeque<>(List.of(chain.subList(0, 1)));
        Set<Claim> madeTrue = new HashSet<>();
        while (!open.isEmpty()) {
            List<Claim> links = open.remove();
            if (links.size() % 2 != 0) {
                longer(links).forEach(open::add);
            } else if (last(links).cells().contains(cell)) {
                return Optional.of(links);
            } else if (madeTrue.add(last(links))) {
                longer(links).forEach(open::add);
            }
        }
        return Optional.empty();
    }

    /** A lone strong link goes on as far as it can toward the length of the lesson's own chain. */
    private List<Claim> continued(List<Claim> links) {
        return links.size() >= chain.size()
                ? links
                : longer(links)
                        .map(this::continued)
                        .max(Comparator.<List<Claim>>comparingInt(List::size).thenComparing(chain::equals))
                        .orElse(links);
    }

    /** The chain with one more link, in each way that it can have one. */
    private Stream<List<Claim>> longer(List<Claim> links) {
        Claim end = last(links);
        return places(position.geometry().peers(end.cells().first())).stream()
                .mapToObj(cell -> Claim.of(cell, digit()))
                .filter(next -> !links.contains(next)
                        && (links.size() % 2 == 0 || strongHouse(end, next).isPresent()))
                .map(next -> Stream.concat(links.stream(), Stream.of(next)).toList());
    }

    private Explanation along(List<Claim> links) {
        return new Explanation(
                Frame.of("look.digit", Term.digit(digit()), house(links.get(0), links.get(1))),
                IntStream.range(1, links.size())
                        .mapToObj(index -> index % 2 == 0
                                ? weak(links.get(index - 1), links.get(index))
                                : strong(
                                        index == 1 ? "links.strong" : "links.again",
                                        links.get(index - 1),
                                        links.get(index)))
                        .toList());
    }

    private Frame strong(String key, Claim off, Claim on) {
        return Frame.of(key, house(off, on), Term.digit(digit()), named(on, Role.BASE))
                .denying(off.candidates(), Role.COVER)
                .marking(on.candidates(), Role.BASE)
                .linking(off, on, Mark.Link.Kind.STRONG);
    }

    private Frame weak(Claim on, Claim off) {
        return Frame.of("links.weak", Term.digit(digit()), named(off, Role.COVER))
                .denying(off.candidates(), Role.COVER)
                .linking(on, off, Mark.Link.Kind.WEAK);
    }

    private Term house(Claim off, Claim on) {
        return Term.house(position.geometry(), strongHouse(off, on).orElseThrow(), Role.BASE);
    }

    private Optional<House> strongHouse(Claim off, Claim on) {
        CellSet ends = off.cells().or(on.cells());
        return position.geometry().housesWith(ends).stream()
                .filter(house -> places(house.cells()).equals(ends))
                .findFirst();
    }

    private Term named(Claim claim, Role role) {
        return Term.cells(position.geometry(), claim.cells(), role);
    }

    private static Claim last(List<Claim> links) {
        return links.get(links.size() - 1);
    }

    private CellSet places(CellSet among) {
        return among.filter(cell -> position.candidates(cell).contains(digit()));
    }

    private int digit() {
        return chain.get(0).digit();
    }
}
