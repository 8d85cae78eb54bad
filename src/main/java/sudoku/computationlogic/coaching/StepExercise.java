package sudoku.computationlogic.coaching;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.computationlogic.SudokuSolver;
import sudoku.problemdomain.game.Picture;
import sudoku.problemdomain.grid.Candidate;
import sudoku.problemdomain.grid.CellSet;
import sudoku.problemdomain.grid.Grid;
import sudoku.problemdomain.grid.Position;
import sudoku.problemdomain.reasoning.Budget;
import sudoku.problemdomain.reasoning.Explanation;
import sudoku.problemdomain.reasoning.Frame;
import sudoku.problemdomain.reasoning.Lesson;
import sudoku.problemdomain.reasoning.Step;
import sudoku.problemdomain.text.Role;
import sudoku.problemdomain.text.Term;

/** A position in which a step is the easiest way forward. */
public record StepExercise(Position position, Step step, Grid solution) implements Exercise {
    @Override
    public Lesson lesson() {
        return step.technique();
    }

    @Override
    public Picture picture() {
        return step.technique().isSingle() ? Picture.of(position.puzzle(), position.digits()) : Picture.of(position);
    }

    @Override
    public Answer answer() {
        return step.conclusions().placements().isEmpty() ? Answer.REMOVALS : Answer.DIGIT;
    }

    @Override
    public Frame question() {
        return Frame.of(answer() == Answer.DIGIT ? "drill.digit" : "drill.removal");
    }

    @Override
    public Explanation explanation() {
        return step.explain(position);
    }

    @Override
    public Judgement judge(List<Candidate> marks, Budget budget) {
        return judge(
                marks,
                Stream.concat(Stream.of(step), SudokuSolver.steps(position, step.technique(), budget).stream())
                        .toList());
    }

    /** A mark is right if one of some steps gives it. */
    Judgement judge(List<Candidate> marks, List<Step> instances) {
        List<Candidate> faults = marks.stream()
                .filter(mark -> instances.stream().noneMatch(found -> gives(found, mark)))
                .toList();
        return faults.stream()
                .min(Comparator.comparing(this::isTrue))
                .map(worst -> against(worst).blaming(faults))
                .orElseGet(() -> Judgement.right(Collections.max(
                                instances,
                                Comparator.<Step>comparingLong(found -> marks.stream()
                                                .filter(mark -> gives(found, mark))
                                                .count())
                                        .thenComparing(found ->
                                                found.conclusions().placements().isEmpty()))
                        .explain(position)));
    }

    private boolean gives(Step found, Candidate mark) {
        return answer() == Answer.DIGIT
                ? found.conclusions().placements().contains(mark)
                : found.conclusions().rulesOut(mark, position.geometry());
    }

    private boolean isTrue(Candidate mark) {
        return (solution.get(mark.cell()) == mark.digit()) == (answer() == Answer.DIGIT);
    }

    private Judgement against(Candidate mark) {
        Judgement.Kind kind = isTrue(mark) ? Judgement.Kind.OTHER_MEANS : Judgement.Kind.WRONG;
        Role role = isTrue(mark) ? Role.PLACE : Role.REMOVE;
        CellSet cell = CellSet.of(mark.cell());
        Frame verdict = Frame.of(
                        (isTrue(mark) ? "drill.other-means" : "drill.wrong")
                                + (answer() == Answer.DIGIT ? ".digit" : ".removal"),
                        Term.digit(mark.digit()),
                        Term.cells(position.geometry(), cell, role))
                .markingCells(cell, role);
        return Judgement.repeated(position, mark)
                .orElseGet(() -> new Judgement(
                        kind,
                        List.of(verdict, new Shortfall(position, mark).of(step.technique(), answer())),
                        List.of(mark)));
    }
}
