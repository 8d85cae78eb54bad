package sudoku.computationlogic.coaching;

import java.util.ArrayList;
import java.util.List;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.DigitSet;
import sudoku.problemdomain.grid.Geometry;
import sudoku.problemdomain.grid.House;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Mark;
import sudoku.problemdomain.reasoning.Sight;
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Message;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Asks where in a box a digit could go, which takes no more than looking along rows and columns. */
record SeeingExercise(Position position, House box, int digit) implements Exercise {
    /** With one place it would be the next lesson's question. */
    private static final int PLACES = 2;

    static List<Exercise> allIn(Position position) {
        Geometry geometry = position.geometry();
        return geometry.houses().stream()
                .filter(House::isBlock)
                .flatMap(box ->
                        geometry.allDigits().stream().mapToObj(digit -> new SeeingExercise(position, box, digit)))
                .filter(found -> found.places().size() == PLACES && found.seen().size() > PLACES)
                .map(Exercise.class::cast)
                .toList();
    }

    @Override
    public Lesson lesson() {
        return Topic.SEEING;
    }

    @Override
    public Picture picture() {
        return Picture.of(position.puzzle(), position.digits());
    }

    @Override
    public Answer answer() {
        return Answer.DIGIT;
    }

    @Override
    public Frame question() {
        return Frame.of("seeing.question", Term.digit(digit), Term.house(position.geometry(), box, Role.BASE));
    }

    @Override
    public Explanation explanation() {
        Geometry geometry = position.geometry();
        List<Frame> frames = new ArrayList<>();
        CellSet sources = position.digits()
                .cellsWith(digit)
                .filter(cell -> geometry.peers(cell).intersects(seen()));
        CellSet left = seen();
        for (int source : sources) {
            CellSet crossed = geometry.peers(source).and(left);
            if (!crossed.isEmpty()) {
                House line = geometry.housesWith(crossed.with(source)).get(0);
                frames.add(Frame.of(
                                frames.isEmpty() ? "seeing.first" : "seeing.next",
                                new Term.Digits(DigitSet.of(digit), Role.COVER),
                                Message.of("verbatim", Term.house(geometry, line, Role.PLAIN)),
                                Term.count(crossed.size()))
                        .markingHouses(List.of(box), Role.BASE)
                        .plus(Sight.beams(geometry, source, crossed))
                        .plus(crossed.stream().mapToObj(Mark.Cross::new)));
            }
            left = left.minus(crossed);
        }
        frames.add(Frame.of("seeing.result", Term.digit(digit), Term.cells(geometry, places(), Role.PLACE))
                .markingCells(places(), Role.PLACE));
        return new Explanation(
                Frame.of("seeing.look", new Term.Digits(DigitSet.of(digit), Role.COVER))
                        .markingCells(sources, Role.COVER),
                frames);
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        Candidate mark = marks.get(0);
        return mark.digit() != digit || !box.cells().contains(mark.cell())
                ? Judgement.wrong(
                        Frame.of(
                                "seeing.elsewhere", Term.digit(digit), Term.house(position.geometry(), box, Role.BASE)),
                        mark)
                : Judgement.repeated(position, mark).orElseGet(() -> Judgement.right(explanation()));
    }

    private CellSet places() {
        return box.cells().filter(cell -> position.allowed(cell).contains(digit));
    }

    private CellSet seen() {
        return box.cells().and(position.digits().cellsWith(0)).minus(places());
    }
}
