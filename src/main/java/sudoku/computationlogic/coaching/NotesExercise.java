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
import sudoku.problemdomain.reasoning.Topic;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** Asks for all the digits that one cell could hold. */
record NotesExercise(Position position, int cell) implements Exercise {
    private static final int CANDIDATES = 3;

    static List<Exercise> allIn(Position position) {
        return position.geometry().allCells().stream()
                .filter(cell -> position.allowed(cell).size() == CANDIDATES)
                .<Exercise>mapToObj(cell -> new NotesExercise(position, cell))
                .toList();
    }

    @Override
    public Lesson lesson() {
        return Topic.NOTES;
    }

    @Override
    public Picture picture() {
        return Picture.of(position.puzzle(), position.digits());
    }

    @Override
    public Answer answer() {
        return Answer.NOTES;
    }

    @Override
    public Frame question() {
        return Frame.of("notes.question", named()).markingCells(CellSet.of(cell), Role.BASE);
    }

    @Override
    public Explanation explanation() {
        Geometry geometry = position.geometry();
        List<House> houses = geometry.housesWith(CellSet.of(cell));
        List<Frame> frames = new ArrayList<>();
        DigitSet left = geometry.allDigits();
        for (House house : houses) {
            DigitSet open = left;
            CellSet sources = house.cells()
                    .filter(other -> open.contains(position.digits().get(other)));
            DigitSet taken =
                    DigitSet.of(sources.stream().map(position.digits()::get).toArray());
            if (!taken.isEmpty()) {
                frames.add(Frame.of(
                                frames.isEmpty() ? "notes.first" : "notes.next",
                                Term.house(geometry, house, Role.BASE),
                                new Term.Digits(taken, Role.COVER))
                        .markingCells(CellSet.of(cell), Role.BASE)
                        .plus(sources.stream().mapToObj(source -> new Mark.Beam(source, source))));
            }
            left = left.minus(taken);
        }
        frames.add(Frame.of("notes.result", new Term.Digits(left, Role.PLACE))
                .marking(
                        left.stream()
                                .mapToObj(digit -> new Candidate(cell, digit))
                                .toList(),
                        Role.PLACE));
        return new Explanation(Frame.of("notes.look").markingHouses(houses, Role.BASE), frames);
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        DigitSet missing = position.allowed(cell)
                .minus(DigitSet.of(marks.stream().mapToInt(Candidate::digit).toArray()));
        List<Candidate> seen = marks.stream()
                .filter(mark -> !position.allowed(cell).contains(mark.digit()))
                .toList();
        return seen.stream()
                .flatMap(mark -> Judgement.repeated(position, mark).stream())
                .findFirst()
                .map(first -> first.blaming(seen))
                .orElseGet(() -> missing.isEmpty()
                        ? Judgement.right(explanation())
                        : Judgement.wrong(Frame.of("notes.missing", named(), Term.digits(missing))
                                .markingCells(CellSet.of(cell), Role.BASE)));
    }

    private Term named() {
        return Term.cells(position.geometry(), CellSet.of(cell), Role.BASE);
    }
}
