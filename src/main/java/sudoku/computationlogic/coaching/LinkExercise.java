package sudoku.computationlogic.coaching;

import java.util.List;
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
 * Asks what follows if a candidate is false, on a board that shows only its digit.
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
        return Frame.of("links.question", Term.digit(digit()), named(0, Role.COVER))
                .denying(chain.get(0).candidates(), Role.COVER);
    }

    @Override
    public Explanation explanation() {
        Term digit = Term.digit(digit());
        return Explanation.of(
                Frame.of("look.digit", digit, strongHouse(0)),
                strong("links.strong", 0),
                Frame.of("links.weak", digit, named(2, Role.COVER))
                        .denying(chain.get(2).candidates(), Role.COVER)
                        .linking(chain.get(1), chain.get(2), Mark.Link.Kind.WEAK),
                strong("links.again", 2));
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        Candidate mark = marks.get(0);
        Geometry geometry = position.geometry();
        CellSet both = chain.get(0).cells().with(mark.cell());
        if (mark.digit() != digit() || both.size() == 1 || places(both).size() < 2) {
            return Judgement.wrong(Frame.of("links.elsewhere", Term.digit(digit())));
        }
        List<House> shared = geometry.housesWith(both);
        if (shared.stream().anyMatch(house -> places(house.cells()).equals(both))
                || chain.get(3).cells().contains(mark.cell())) {
            return Judgement.right(explanation());
        }
        Frame why = shared.isEmpty()
                ? Frame.of("links.apart")
                : Frame.of(
                        "links.crowded",
                        Term.house(geometry, shared.get(0), Role.BASE),
                        Term.digit(digit()),
                        Term.count(places(shared.get(0).cells()).size()));
        return Judgement.wrong(
                why.denying(chain.get(0).candidates(), Role.COVER).markingCells(CellSet.of(mark.cell()), Role.REMOVE));
    }

    private Frame strong(String key, int from) {
        return Frame.of(key, strongHouse(from), Term.digit(digit()), named(from + 1, Role.BASE))
                .denying(chain.get(from).candidates(), Role.COVER)
                .marking(chain.get(from + 1).candidates(), Role.BASE)
                .linking(chain.get(from), chain.get(from + 1), Mark.Link.Kind.STRONG);
    }

    private Term strongHouse(int from) {
        CellSet ends = chain.get(from).cells().or(chain.get(from + 1).cells());
        return Term.house(
                position.geometry(),
                position.geometry().housesWith(ends).stream()
                        .filter(house -> places(house.cells()).equals(ends))
                        .findFirst()
                        .orElseThrow(),
                Role.BASE);
    }

    private Term named(int index, Role role) {
        return Term.cells(position.geometry(), chain.get(index).cells(), role);
    }

    private CellSet places(CellSet among) {
        return among.filter(cell -> position.candidates(cell).contains(digit()));
    }

    private int digit() {
        return chain.get(0).digit();
    }
}
